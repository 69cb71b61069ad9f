"""On Mars: building a colony, for two or alone against Lacerda."""
