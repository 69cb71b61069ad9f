"""Crash by Crash: bumper cars on a shrinking floor. Internal."""
