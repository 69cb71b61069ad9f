"""The career screen and its pages."""
