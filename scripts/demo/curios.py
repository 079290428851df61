"""The objects of the show. Each is drawn around the origin, with a radius of about 100 pixels."""

import math

from .drawing import Pen, Point, circle, polar, radial, x_gradient, y_gradient
from .easing import mix, wave
from .palette import (AMBER, CORAL, CREAM, GOLD, LEAF, NIGHT, OCEAN, PANEL, SKY, TEAL, VIOLET, WHITE, WOOD,
                      Colour)
from .scenery import face

BEE_BROWN = WOOD.darker(0.45)
SHELL_CENTRE = (8, -16)
CRATERS = ((-48, -55, 17), (30, -66, 11), (66, -28, 16), (-76, 8, 10), (42, 62, 19), (-34, 66, 12),
           (-6, -80, 6), (80, 24, 7), (2, 82, 5), (-64, 44, 6), (0, -48, 5))
CONTINENTS = (
    "M-96 -52 C-70 -84 -36 -84 -24 -68 C-16 -54 -36 -50 -36 -36 C-38 -22 -58 -24 -54 -8 "
    "C-40 -2 -14 6 -16 26 C-18 44 -36 52 -40 80 C-56 72 -52 44 -62 30 C-72 14 -60 4 -72 -10 "
    "C-84 -20 -100 -30 -96 -52",
    "M22 -50 C18 -66 40 -84 70 -80 C110 -60 112 -20 92 -6 C82 -20 76 -22 68 -18 C80 -2 84 4 72 18 "
    "C66 34 66 56 50 60 C36 54 42 30 36 16 C10 20 2 0 14 -18 C22 -32 40 -26 52 -32 C44 -44 26 -36 22 -50")


def moon(pen: Pen) -> None:
    pen.disc(0, 0, 100, radial(-35, -35, 150, WHITE, CREAM, VIOLET.lighter(0.5)))
    for x, y, radius in CRATERS:
        pen.disc(x + 1, y + 1.5, radius, WHITE.faded(0.7))
        pen.disc(x, y, radius, y_gradient(y - radius, y + radius, VIOLET.lighter(0.5), VIOLET.lighter(0.78)))


def smiling_moon(pen: Pen) -> None:
    moon(pen)
    face(pen, 1)


def earth(pen: Pen, time: float) -> None:
    pen.glow(0, 0, 150, SKY.faded(0.8))
    pen.disc(0, 0, 100, radial(-40, -40, 160, SKY, OCEAN))
    with pen.clipped(circle(0, 0, 100)):
        for continent in CONTINENTS:
            pen.shape(continent, y_gradient(-80, 90, LEAF, TEAL))
        for pole in (-1, 1):
            pen.oval(0, pole * 99, 44, 14, CREAM)
        for x, y, length in ((-34, -44, 34), (-104, 22, 36), (-14, 48, 36), (44, -62, 28), (56, 4, 24)):
            pen.box(x + time * 1.6, y, length, 8, 4, WHITE.faded(0.75))
            pen.box(x + time * 1.6 + 11, y + 8, length * 0.8, 6, 3, WHITE.faded(0.5))
        clear = NIGHT.faded(0)
        pen.disc(0, 0, 101, radial(-30, -25, 145, clear, clear, clear, NIGHT.faded(0.5)))


def _spiral_point(angle: float, offset: float) -> Point:
    """A point on a logarithmic spiral's tube: offset 0 is its inner edge and 1 its outer."""
    x, y = polar(116 * math.exp(0.115 * angle) * mix(0.47, 1, offset), math.pi / 2 - angle)
    return SHELL_CENTRE[0] + x, SHELL_CENTRE[1] + y


def _seam(angle: float) -> list[Point]:
    """The bowed line between two ribs, from the inner edge outwards."""
    return [_spiral_point(angle + 0.09 * math.sin(math.pi * k / 8), k / 8) for k in range(9)]


def ammonite(pen: Pen, stone: float = 1) -> None:
    """The shell, opening at the bottom right. Its living stripes fade as stone rises to 1."""
    step = math.tau / 26
    pen.disc(*SHELL_CENTRE, 8, WOOD)
    for rib in range(-88, 0):
        start, end = rib * step, (rib + 1.12) * step  # ribs overlap, so that no gap shows between them
        living = CORAL if rib % 4 < 2 else CREAM.towards(CORAL, 0.15)
        colour = living.towards(GOLD.towards(AMBER, 0.2 + 0.25 * (rib % 2)), stone)
        radius = math.dist(_spiral_point(start, 1), SHELL_CENTRE)
        crown = [_spiral_point(mix(start, end, k / 5), 1 + 0.045 * math.sin(math.pi * k / 5))
                 for k in range(6)]
        tube = (*[colour.towards(WOOD, 0.8)] * 4, colour, colour.lighter(0.5), colour,
                colour.towards(WOOD, 0.4))
        pen.shape(_seam(start) + crown + _seam(end)[::-1], radial(*SHELL_CENTRE, radius * 1.03, *tube))
        pen.line(_seam(start), WOOD.faded(0.25 + 0.4 * stone), radius / 60)


def _bee_body(pen: Pen) -> None:
    pen.shape("M-68 -9 L-94 0 L-68 9", BEE_BROWN)
    body = "M-76 0 C-76 -34 -40 -50 -6 -50 C50 -50 78 -30 78 0 C78 30 50 50 -6 50 C-40 50 -76 34 -76 0"
    with pen.clipped(body):
        pen.fill(y_gradient(-50, 55, GOLD.lighter(0.5), GOLD, AMBER))
        for x in (-46, -6):
            pen.line(f"M{x + 6} -56 C{x - 10} -20 {x - 10} 20 {x + 6} 56", BEE_BROWN, 19)
        pen.oval(-4, -34, 44, 8, WHITE.faded(0.22))


def _wing(pen: Pen, x: float, y: float, turn: float, scale: float) -> None:
    with pen.at(x, y, scale, turn):
        wing = "M0 0 C-44 -34 -34 -84 0 -84 C34 -84 40 -34 0 0"
        pen.shape(wing, y_gradient(-84, 0, WHITE.faded(0.92), SKY.lighter(0.5).faded(0.75)))
        pen.line(wing, WHITE, 2.5)
        pen.line("M0 -4 C-4 -24 -4 -44 0 -62", SKY.faded(0.6), 2.5)


def bee(pen: Pen, time: float, awake: float = 1) -> None:
    """From the side, facing right."""
    beat = 0.2 * wave(time, 0.2)
    _wing(pen, 6, -38, 0.05 + beat, 0.8)
    pen.line("M-26 44 L-34 62 M2 46 L-2 66 M28 42 L28 62", BEE_BROWN, 5)
    pen.line("M44 -38 C44 -56 48 -66 56 -72 M58 -30 C64 -46 72 -54 84 -56", BEE_BROWN, 4)
    pen.disc(56, -72, 6.5, BEE_BROWN)
    pen.disc(84, -56, 6.5, BEE_BROWN)
    _bee_body(pen)
    _wing(pen, 0, -38, -0.6 - beat, 1)
    pen.glow(32, 16, 17, CORAL.faded(0.8))
    pen.oval(48, -8, 8, 1.5 + 9.5 * awake, NIGHT)
    pen.disc(50, -12, 3 * awake, WHITE)
    pen.line("M50 16 C55 23 63 22 68 14", NIGHT, 3.5)


def bee_from_above(pen: Pen, time: float) -> None:
    _bee_body(pen)
    for side in (-1, 1):
        with pen.at(0, 0, tall=side):
            pen.line("M72 -12 C86 -14 94 -22 98 -32", BEE_BROWN, 4.5)
            pen.disc(98, -32, 6.5, BEE_BROWN)
            pen.disc(54, -18, 9, NIGHT)
            pen.disc(57, -20, 3, WHITE)
            _wing(pen, 20, -20, -0.85 + 0.12 * wave(time, 0.2), 0.9)


def needle(pen: Pen, turn: float) -> None:
    """Points up, with its red end, when turn is 0."""
    with pen.at(0, 0, turn=turn):
        for tip, colour in ((-62, CORAL), (62, SKY)):
            pen.shape([(0, tip), (-11, 0), (11, 0)], colour)
            pen.shape([(0, tip), (0, 0), (11, 0)], colour.darker(0.22))
    pen.disc(0, 0, 7.5, AMBER)
    pen.disc(-0.6, -0.8, 5, GOLD.lighter(0.4))


def rose(pen: Pen, radius: float, colour: Colour) -> None:
    """The eight-pointed star of a compass card."""
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        with pen.at(0, 0, radius * (0.68 if point % 2 else 1), math.tau * point / 8):
            pen.shape("M0 0 L-0.17 -0.17 L0 -1 L0.17 -0.17", colour)
            pen.shape("M0 0 L0 -1 L0.17 -0.17", colour.darker(0.2))


def compass(pen: Pen, needle_turn: float, case_turn: float = 0) -> None:
    with pen.at(0, 0, turn=case_turn):
        pen.line(circle(0, -118, 14), x_gradient(-16, 16, GOLD.lighter(0.3), AMBER), 6)
        pen.box(-11, -110, 22, 16, 4, AMBER)
    pen.disc(0, 0, 100, y_gradient(-100, 100, GOLD.lighter(0.5), GOLD, AMBER))
    pen.disc(0, 0, 90, y_gradient(-90, 90, AMBER.darker(0.15), GOLD.lighter(0.4)))
    pen.disc(0, 0, 85, radial(0, 6, 92, WHITE, CREAM, CREAM, CREAM, CREAM.towards(AMBER, 0.35)))
    with pen.at(0, 0, turn=case_turn):
        for tick in range(32):
            angle = math.tau * tick / 32
            pen.line([polar(81, angle), polar(77 if tick % 8 else 79, angle)], PANEL.faded(0.6), 1.3)
        rose(pen, 48, CREAM.towards(GOLD, 0.35))
        for quarter, name in enumerate("NESW"):
            with pen.at(0, 0, 0.2, math.tau * quarter / 4):
                pen.text(name, 0, -308, 96, PANEL if quarter else CORAL)
    with pen.at(0, 0, 0.94):
        needle(pen, needle_turn)
    pen.shape("M-78 -10 C-74 -52 -44 -76 -8 -79 C-40 -62 -62 -40 -78 -10", WHITE.faded(0.55))
