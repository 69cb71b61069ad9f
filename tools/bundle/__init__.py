"""The parts of `tools/package.py`."""
