"""The table of On Mars, and its controls."""
