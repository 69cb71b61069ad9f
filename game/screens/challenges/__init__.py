"""Choosing a challenge, trying it, and making one."""
