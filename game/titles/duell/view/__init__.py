"""How Duell der Mächte looks and handles."""
