"""The computer player of Duell der Mächte."""
