"""The games, one folder each. Internal."""
