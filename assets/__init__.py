"""Data only: content, art and rules pages. Internal; a package so that importlib.resources finds it."""
