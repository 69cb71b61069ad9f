"""The companion: Lacerda beside a game with the real box (OM-23)."""
