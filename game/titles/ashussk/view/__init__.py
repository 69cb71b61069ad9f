"""How Ashussk looks and handles."""
