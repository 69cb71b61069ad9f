"""Computer players that fit any title, and the process they think in. Internal; no pygame."""
