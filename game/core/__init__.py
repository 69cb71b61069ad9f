"""What every title stands on: rules protocol, match, replay file, stored data. Internal; no pygame."""
