"""The parts of tools/bench.py. Each has a `measure()` that gives figures."""
