"""Between the screens and a match: who plays it, where, and how it is saved. Internal; no pygame."""
