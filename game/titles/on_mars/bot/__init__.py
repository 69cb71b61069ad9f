"""The computer player of On Mars."""
