"""Skies, hills and sparkle that several clips share."""

import math
import random
from collections.abc import Iterator

from .drawing import HEIGHT, WIDTH, Paint, Pen, Point, cached_layer, polar, y_gradient
from .easing import progress, wave
from .palette import CORAL, CREAM, GOLD, NIGHT, PANEL, PINK, SKY, TEAL, VIOLET, WHITE, Colour

# Each letter's colour, and its centre when the name is 200 pixels high.
NAME = (("C", GOLD, -188), ("u", CORAL, -62), ("r", TEAL, 44), ("i", SKY, 113), ("o", PINK, 200))


def scatter(seed: int, count: int) -> Iterator[tuple[float, float, float]]:
    """Places in the frame, each with a number from 0 to 1 to vary it by. The same for the same seed."""
    generator = random.Random(seed)
    for _ in range(count):
        yield generator.random() * WIDTH, generator.random() * HEIGHT, generator.random()


def sparkle(pen: Pen, x: float, y: float, radius: float, colour: Colour) -> None:
    with pen.at(x, y, radius / 10):
        pen.shape("M0 -10 C1 -3 3 -1 10 0 C3 1 1 3 0 10 C-1 3 -3 1 -10 0 C-3 -1 -1 -3 0 -10", colour)


def burst(pen: Pen, time: float, start: float, reach: float) -> None:
    """A ring of sparkles that flies out from the origin and dwindles."""
    age = progress(time, start, start + 1.4)
    if 0 < age < 1:
        for index in range(14):
            distance = reach * (1 - 0.5 * (1 - age) ** 3) * (1 if index % 2 else 0.82)
            sparkle(pen, *polar(distance, math.tau * index / 14 + age * 0.3),
                    15 * math.sin(math.pi * age ** 0.6), GOLD if index % 2 else CREAM)


def stars(pen: Pen, time: float, drift: float = 0) -> None:
    """Twinkles on a five-second cycle. Bigger stars are nearer, so they drift further."""
    for index, (x, y, nearness) in enumerate(scatter(7, 120)):
        shine = 0.65 + 0.35 * wave(time, 5, nearness * 17)
        x -= drift * nearness
        if nearness > 0.85:
            sparkle(pen, x, y, 9 * shine, (CREAM, GOLD, SKY)[index % 3].faded(shine))
        else:
            pen.disc(x, y, 0.8 + 1.6 * nearness, CREAM.faded(0.6 * shine))


@cached_layer
def night_sky(pen: Pen) -> None:
    pen.fill(y_gradient(0, HEIGHT, NIGHT, PANEL))
    pen.glow(820, 280, 620, VIOLET.faded(0.24))
    pen.glow(180, 660, 520, PINK.faded(0.13))
    pen.glow(1240, 680, 460, TEAL.faded(0.13))


def ridge(level: float, swell: float, length: float, shift: float = 0) -> list[Point]:
    """Everything below a rolling line: a hill, a sea bed or a layer of rock."""
    crest = [(x, level + swell * (wave(x + shift, length) + 0.4 * wave(x + shift, length * 0.43, 0.2)))
             for x in range(-16, WIDTH + 17, 8)]
    return [(-16, HEIGHT + 400), *crest, (WIDTH + 16, HEIGHT + 400)]


def cloud(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale):
        pen.shape("M-80 20 C-116 20 -112 -24 -74 -20 C-72 -66 -10 -78 10 -38 C34 -56 68 -42 68 -14 "
                  "C108 -20 114 20 80 20", y_gradient(-50, 20, WHITE.faded(0.95), CREAM.faded(0.7)))


def sunburst(pen: Pen, radius: float, turn: float, paint: Paint) -> None:
    for ray in range(14):
        angle = turn + math.tau * ray / 14
        pen.shape([(0, 0), polar(radius, angle), polar(radius, angle + 0.2)], paint)


def letter(pen: Pen, glyph: str, colour: Colour) -> None:
    """A chunky letter 200 pixels high, standing on the origin."""
    pen.text(glyph, 0, 13, 200, NIGHT.faded(0.35))
    for depth in (7, 4):
        pen.text(glyph, 0, depth, 200, colour.darker(0.4))
    pen.text(glyph, 0, 0, 200, y_gradient(-150, 0, colour.lighter(0.55), colour))


def face(pen: Pen, awake: float, gaze: float = 0) -> None:
    """A smile about 100 pixels wide. The eyes shut as awake falls to 0."""
    for side in (-1, 1):
        pen.glow(side * 43, 15, 19, CORAL.faded(0.55))
        with pen.at(side * 26 + gaze, -6):
            if awake < 0.3:
                pen.line("M-8 0 C-4 6 4 6 8 0", PANEL, 3.5)
            else:
                pen.oval(0, 0, 6.5, 9 * awake, PANEL)
                pen.disc(-2, -3 * awake, 2.3 * awake, WHITE)
    with pen.at(gaze, 15):
        pen.line("M-11 0 C-6 10 6 10 11 0", PANEL, 3.5)
