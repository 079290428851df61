"""Moonlight is sunlight: the Sun lights the Moon, which reflects the light to the Earth."""

import math

from .. import curios
from ..clip import Caption, Clip
from ..drawing import Pen, Point, circle, polar, radial, x_gradient, y_gradient
from ..easing import ease, eyes_open, mix, pop, progress, wave
from ..music import Instrument, Tune, Voice
from ..palette import AMBER, CORAL, CREAM, GOLD, NIGHT, OCEAN, PANEL, TEAL, VIOLET, Colour
from ..scenery import burst, face, night_sky, ridge, sparkle, stars

SUN, MOON, EARTH = (170, 270), (1030, 200), (640, 452)
SUNRISE, LIT, EARTHRISE = 2.8, 5.2, 6.4


def _sun(pen: Pen, time: float) -> None:
    pen.glow(0, 0, 250, CORAL.towards(GOLD, 0.5).faded(0.65))
    for ray in range(16):
        with pen.at(0, 0, 1 + 0.03 * wave(time, 2, ray / 2), math.tau * ray / 16 + time * 0.08):
            pen.shape("M-17 -94 C-12 -112 -6 -128 0 -132 C6 -128 12 -112 17 -94", GOLD if ray % 2 else AMBER)
    fire = radial(-20, -30, 140, GOLD.lighter(0.75), GOLD.lighter(0.2), GOLD.towards(CORAL, 0.3))
    pen.disc(0, 0, 100, fire)
    with pen.at(8, 4, 1.15):
        face(pen, eyes_open(time, 7.5), 5)


def _moon(pen: Pen, time: float) -> None:
    lit = ease(time, LIT - 0.2, LIT + 1.1)
    pen.glow(-10, 0, 190, CREAM.faded(0.06 + 0.5 * lit))
    curios.moon(pen)
    with pen.at(-6, 0):
        face(pen, ease(time, LIT + 0.6, LIT + 0.9) * eyes_open(time, 9.3), -4 * lit)
    # The shadow's edge moves away from the Sun, and stops short of the far side.
    rim = (polar(101, math.pi * (step / 48 - 0.5)) for step in range(49))
    edge = [(x * mix(-1, 0.75, lit), y) for x, y in rim]
    with pen.clipped(circle(0, 0, 100.4)):
        pen.shape([*edge, (110, 110), (110, -110)], PANEL.towards(OCEAN, 0.25).faded(0.7))
    for index in range(3):
        age = (time / 3 + index / 3) % 1
        with pen.at(92 + 44 * age, -52 - 56 * age, 0.12 + 0.2 * age, 0.2):
            pen.text("z", 0, 0, 100, VIOLET.lighter(0.5).faded(math.sin(math.pi * age) * (1 - lit)))


def _beam(pen: Pen, time: float, start: Point, end: Point, reach: float, colour: Colour) -> None:
    """Light on its way from start to end, of which it has covered the part called reach."""
    length = math.dist(start, end) * reach
    if length < 1:
        return
    with pen.at(*start, turn=math.atan2(end[1] - start[1], end[0] - start[0])):
        for half in (62, 46):
            pen.box(0, -half, length, 2 * half, min(half, length / 2),
                    x_gradient(0, length, colour.faded(0.22), colour.faded(0.12)))
        for lane in (-1, 0, 1):
            for x in range(0, 1000, 110):
                along = x + (time * 150 + abs(lane) * 55) % 110
                with pen.at(along, lane * 30, 1 - progress(along, length - 50, length)):
                    pen.line("M-26 0 L6 0 M-2 -7 L7 0 L-2 7", colour.faded(0.95), 4.5)


def _shooting_star(pen: Pen, time: float) -> None:
    age = progress(time, 0.5, 2)
    with pen.at(mix(420, 130, age), mix(130, 330, age), math.sin(math.pi * age), -0.6):
        pen.shape("M0 -3 L150 0 L0 3", x_gradient(0, 150, CREAM, CREAM.faded(0)))
        sparkle(pen, 0, 0, 13, CREAM)


def _cottage(pen: Pen) -> None:
    pen.box(-17, -26, 34, 32, 2, y_gradient(-26, 4, CORAL, CORAL.darker(0.3)))
    pen.shape("M-24 -24 L0 -46 L24 -24", VIOLET.lighter(0.3))
    pen.glow(0, -12, 26, GOLD.faded(0.6))
    pen.box(-7, -19, 14, 14, 3, GOLD.lighter(0.4))


def _countryside(pen: Pen, left_behind: float) -> None:
    """Sinks out of the frame as we rise into space, the nearest hill fastest."""
    with pen.at(0, 330 * left_behind):
        pen.shape(ridge(490, 34, 860, 520), y_gradient(430, 620, VIOLET.darker(0.35), PANEL))
    with pen.at(0, 400 * left_behind):
        for x, size in ((90, 1.2), (150, 0.85), (930, 0.8), (1130, 1.25), (1200, 0.9)):
            with pen.at(x, 566, size):
                pen.shape("M0 -130 L28 -80 L16 -80 L42 -34 L26 -34 L52 10 L-52 10 L-26 -34 L-42 -34 L-16 -80 "
                          "L-28 -80", y_gradient(-130, 10, TEAL.darker(0.25), TEAL.darker(0.7)))
        for x, y, size in ((270, 550, 1.9), (362, 552, 1.3), (1020, 556, 1.6)):
            with pen.at(x, y, size):
                _cottage(pen)
        pen.shape(ridge(546, 7, 900, 400), y_gradient(540, 700, OCEAN.darker(0.4), NIGHT))
    with pen.at(0, 520 * left_behind):
        pen.shape(ridge(630, 20, 700), PANEL.darker(0.5))


def draw(pen: Pen, time: float) -> None:
    wide_view = ease(time, SUNRISE - 0.4, SUNRISE + 1.6)
    night_sky(pen)
    stars(pen, time, drift=60 - 110 * wide_view)
    _shooting_star(pen, time)
    sun = mix(-270, SUN[0], wide_view), SUN[1]
    moon = mix(640, MOON[0], wide_view), mix(255, MOON[1], wide_view) + 5 * wave(time, 4)
    _beam(pen, time, sun, moon, progress(time, LIT - 1.2, LIT + 0.2), GOLD)
    _beam(pen, time, moon, EARTH, progress(time, EARTHRISE + 0.6, EARTHRISE + 1.8), CREAM)
    with pen.at(*sun, 1.05):
        _sun(pen, time)
    with pen.at(*moon, mix(1.85, 1.35, wide_view), 0.05 * wave(time, 5)):
        _moon(pen, time)
        burst(pen, time, LIT + 0.6, 140)
    _countryside(pen, wide_view)
    with pen.at(*EARTH, pop(time, EARTHRISE, EARTHRISE + 0.9)):
        curios.earth(pen, time)
        clear = NIGHT.faded(0)
        pen.disc(0, 0, 100, x_gradient(-70, 110, clear, NIGHT.faded(0.5), NIGHT.faded(0.55)))
        with pen.at(*polar(98, -0.6), pop(time, EARTHRISE + 1.6, EARTHRISE + 2.2), math.pi / 2 - 0.6):
            _cottage(pen)


CLIP = Clip("moon", 11, draw, Tune(90, (
    Voice(Instrument.CELESTA, "A5:1.5 F5:0.5 D5:1 | F5 G5 Bb5 | D6:1.5 C6:0.5 A5:1 | "
                              "Bb5 D6 E6 | F6:3", 92, 74),
    Voice(Instrument.HARP, "D3:0.5 A3 D4 F4 D4 A3 | Bb2 F3 Bb3 D4 F4 D4 | F3 C4 F4 A4 C5 A4 | "
                           "G3 D4 Bb4 C3 G3 E4 | F3:0.25 C4 F4 A4 C5:2", 70, 46),
    Voice(Instrument.STRINGS, "D3+A3:3 D3+Bb3 F3+A3+C4 G3+Bb3 F3+A3+C4", 50),
)), (Caption(0.3, 3.4, "The Moon makes no light of its own."),
     Caption(3.5, 6.8, "The Sun shines on it…"),
     Caption(6.9, 10.9, "…and the light bounces to us. That's moonlight!")))
