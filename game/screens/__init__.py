"""Each screen, once for every title. Internal."""
