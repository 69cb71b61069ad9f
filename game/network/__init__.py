"""Matches between machines: the server with its rooms, and a visit to one of them. Internal; no pygame."""
