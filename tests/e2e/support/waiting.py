"""Waiting for things that give no event."""

import time

TIMEOUT = 60  # seconds; only a failing test waits this long, so it can allow for a very busy machine


def wait_until(probe, what):
    """Calls `probe` until it returns something true, and returns that."""
    deadline = time.monotonic() + TIMEOUT
    while not (found := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found
