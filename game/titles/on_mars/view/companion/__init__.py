"""The screen of the companion (OM-23)."""
