"""Ashussk: dice, economy and tunnel war. Internal."""
