"""Waiting for another thread or process."""

import time

PATIENCE = 60.0  # s; only a test that fails waits so long


def until(condition):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.001)
    return found
