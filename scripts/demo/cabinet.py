"""The room of both idle clips. Each begins and ends on the same shut doors, so they join in any order.

The cabinet stands to the left, clear of the kiosk's mirror view and its hint.
"""

import math
from collections.abc import Callable

from . import curios
from .drawing import HEIGHT, WIDTH, Pen, cached_layer, circle, polar, rounded, x_gradient, y_gradient
from .easing import during, wave
from .palette import AMBER, CREAM, GOLD, NIGHT, PANEL, PINK, SKY, TEAL, VIOLET, WOOD
from .scenery import NAME, letter, night_sky, sparkle, stars

SECONDS = 10
LOUDNESS_LUFS = -28
CENTRE = (505, 326)
HALF_WIDTH, HALF_HEIGHT = 400, 232
OPENING = rounded(-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, 16)


@cached_layer
def _background(pen: Pen) -> None:
    pen.box(0, 596, WIDTH, 124, 0, y_gradient(596, HEIGHT, PANEL.towards(VIOLET, 0.2), NIGHT))
    with pen.at(*CENTRE):
        pen.shadow(0, 294, 560, 0.9)
        for side in (-1, 1):
            pen.box(side * 360 - 24, 250, 48, 46, 16, y_gradient(260, 296, WOOD.darker(0.6), WOOD))
        pen.shape("M-150 -270 C-90 -270 -70 -308 0 -308 C70 -308 90 -270 150 -270", WOOD.lighter(0.12))
        pen.box(-426, -258, 852, 516, 12, y_gradient(-258, 258, WOOD, WOOD.darker(0.3)))
        for y in (-276, 246):
            pen.box(-442, y + 6, 884, 24, 12, NIGHT.faded(0.3))
            pen.box(-442, y, 884, 24, 12, y_gradient(y, y + 24, WOOD.lighter(0.25), WOOD))
        sparkle(pen, 0, -283, 17, GOLD)
    for glyph, colour, x in NAME:
        with pen.at(1112 + x * 0.5, 410, 0.5):
            letter(pen, glyph, colour)


@cached_layer
def _doors(pen: Pen) -> None:
    with pen.at(*CENTRE):
        pen.shape(OPENING, y_gradient(-HALF_HEIGHT, HALF_HEIGHT, TEAL.darker(0.3), TEAL.darker(0.62)))
        for left in (-378, 22):
            pen.line(rounded(left, -210, 356, 420, 14), GOLD.faded(0.7), 3)
        for side in (-1, 1):
            for x, y, size in ((320, -150, 18), (250, -90, 9), (300, 10, 13), (235, 105, 9), (325, 155, 18)):
                sparkle(pen, side * x, y, size, GOLD.lighter(0.3))
        pen.line("M0 -232 L0 232", NIGHT.faded(0.6), 4)
        pen.glow(0, 10, 230, NIGHT.faded(0.7))
        pen.disc(0, 0, 160, y_gradient(-160, 160, GOLD.lighter(0.3), AMBER))
        pen.disc(0, 0, 150, y_gradient(-150, 150, NIGHT, PANEL))
        pen.line(circle(0, 0, 104), VIOLET.faded(0.6), 2)
        for dot in range(32):
            pen.disc(*polar(134, math.tau * dot / 32), 2.5, CREAM.faded(0.7))
        curios.rose(pen, 126, GOLD)
        pen.disc(0, 0, 15, CREAM)


def _hanging_ornaments(pen: Pen, time: float) -> None:
    for x, length, colour, phase in ((1022, 130, GOLD, 0), (1112, 222, PINK, 0.3), (1204, 110, SKY, 0.6)):
        with pen.at(x, -10, turn=0.045 * wave(time, SECONDS / 2, phase)):
            pen.line([(0, 0), (0, length)], CREAM.faded(0.4), 2)
            pen.glow(0, length, 70, colour.faded(0.3))
            if colour == PINK:
                pen.disc(0, length, 30, y_gradient(length - 30, length + 30, PINK.lighter(0.4), PINK))
                with pen.at(0, length, turn=-0.3):
                    pen.line("M-31 -8 C-76 4 -40 13 0 12 C40 13 76 4 31 -8", CREAM, 5)
            else:
                sparkle(pen, 0, length, 34, colour)


def _sliding_doors(pen: Pen, slide: int) -> None:
    """Whole pixels keep the picture on the doors sharp while they move."""
    for side in (-1, 1):
        with pen.at(side * slide, 0):
            pen.box(0, -HALF_HEIGHT, -side * 30, 2 * HALF_HEIGHT, 0,
                    x_gradient(0, -side * 30, NIGHT.faded(0.5), NIGHT.faded(0)))
    for side in (-1, 1):
        with pen.at(side * slide, 0), pen.clipped(rounded(0, -HEIGHT, side * WIDTH, 2 * HEIGHT, 0)):
            with pen.at(-CENTRE[0], -CENTRE[1]):
                _doors(pen)


def draw(pen: Pen, time: float, contents: Callable[[Pen, float], None]) -> None:
    """The contents are drawn with the origin in the middle of the cabinet."""
    night_sky(pen)
    stars(pen, time)
    _background(pen)
    _hanging_ornaments(pen, time)
    slide = round((HALF_WIDTH + 30) * during(time, 0.05, SECONDS - 0.1, 1.2))
    with pen.at(*CENTRE):
        with pen.clipped(OPENING):
            contents(pen, time)
            _sliding_doors(pen, slide)
        pen.line(OPENING, y_gradient(-HALF_HEIGHT, HALF_HEIGHT, GOLD, AMBER), 6)
