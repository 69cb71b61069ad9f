"""Scripts for working on Flickbox. Internal, and not installed."""
