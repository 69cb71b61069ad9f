"""Duell der Mächte: secret bids for villains. Internal."""
