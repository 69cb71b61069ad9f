"""How Crash by Crash looks and handles."""
