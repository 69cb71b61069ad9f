"""Making a challenge: the screen round a title's own board."""
