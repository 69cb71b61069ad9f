"""The commands. Their flags and output are public; these modules are internal."""
