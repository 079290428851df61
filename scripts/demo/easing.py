"""Turns a clip's time, in seconds, into motion."""

import math


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def progress(time: float, start: float, end: float) -> float:
    """0 before start, 1 after end, and linear in between."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def ease(time: float, start: float, end: float) -> float:
    """Like progress, but eases in and out."""
    return 0.5 - 0.5 * math.cos(math.pi * progress(time, start, end))


def pop(time: float, start: float, end: float) -> float:
    """Rises quickly from 0, overshoots by a tenth and settles on 1."""
    left = 1 - progress(time, start, end)
    return 1 - 2.7 * left ** 3 + 1.7 * left ** 2 if left < 1 else 0.0


def during(time: float, start: float, end: float, ramp: float = 0.4) -> float:
    """Eases up to 1 from start, and is back at 0 by end."""
    return ease(time, start, start + ramp) - ease(time, end - ramp, end)


def wave(time: float, period: float, phase: float = 0.0) -> float:
    """A sine wave, from -1 to 1. The phase is in cycles."""
    return math.sin(math.tau * (time / period + phase))


def wobble(time: float, start: float, period: float = 0.8, decay: float = 2.0) -> float:
    """A damped oscillation that begins at start."""
    since = max(0.0, time - start)
    return wave(since, period) * math.exp(-decay * since)


def eyes_open(time: float, *blinks: float) -> float:
    """1, but for a quick dip to 0 at each blink."""
    return 1 - sum(during(time, blink, blink + 0.26, 0.13) for blink in blinks)
