"""A compass needle keeps to north, because the Earth is a magnet too."""

import math

from .. import curios
from ..clip import Caption, Clip
from ..drawing import HEIGHT, WIDTH, Pen, Point, cached_layer, radial, y_gradient
from ..easing import during, ease, mix, pop, wave, wobble
from ..music import Instrument, Tune, Voice
from ..palette import CORAL, CREAM, GOLD, LEAF, NIGHT, OCEAN, SKY, TEAL, WHITE, WOOD
from ..scenery import burst, night_sky, scatter, sparkle, stars

LIFTS_OFF, MAGNET = 4.0, 6.2
GLOBE = (800, 320)
ISLAND = ("M-130 10 C-150 -50 -80 -90 -30 -70 C10 -56 30 -96 84 -76 C150 -50 110 -4 134 30 "
          "C150 80 70 96 20 74 C-20 58 -112 90 -130 10 Z")


@cached_layer
def _chart(pen: Pen) -> None:
    pen.fill(radial(640, 300, 800, TEAL, OCEAN, OCEAN.darker(0.5)))
    for offset in range(0, WIDTH, 160):
        pen.line(f"M{offset} 0 L{offset} {HEIGHT} M0 {offset} L{WIDTH} {offset}", CREAM.faded(0.1), 2)
    for x, y, size, turn in ((170, 280, 1.15, 0.4), (1130, 170, 1.05, 3), (1180, 560, 0.5, 1)):
        with pen.at(x, y, size, turn):
            for width in (64, 34):
                pen.line(ISLAND, SKY.faded(0.25), width)
            pen.shape(ISLAND, GOLD.lighter(0.5))
            with pen.at(0, 0, 0.8):
                pen.shape(ISLAND, y_gradient(-90, 90, LEAF, LEAF.towards(TEAL, 0.6)))
    for x, y in ((135, 275), (215, 300), (170, 315), (1165, 185)):
        with pen.at(x, y):
            pen.shape("M-38 0 L0 -62 L38 0", WOOD.lighter(0.25))
            pen.shape("M-13 -41 L0 -62 L13 -41 L3 -35", WHITE)
            pen.shape("M8 0 L0 -62 L38 0", NIGHT.faded(0.2))
    pen.line("M1068 150 L1096 178 M1096 150 L1068 178", CORAL, 9)


def _voyage(pen: Pen, time: float) -> None:
    _chart(pen)
    for x, y, phase in scatter(8, 46):
        if 380 < x < 940 or y > 430:
            with pen.at(x + 7 * wave(time, 3, phase), y):
                pen.line("M-16 0 C-10 7 -4 7 0 0 C4 7 10 7 16 0", CREAM.faded(0.3), 2.5)
    with pen.at(1040 - time * 6, 470 - time * 14, 1, 0.07 * wave(time, 2)):
        pen.oval(0, 24, 66, 9, WHITE.faded(0.25))
        pen.shape("M3 -8 L3 -98 C34 -72 48 -40 48 -8 M-4 -8 L-4 -78 L-44 -8", CREAM)
        pen.shape("M3 -98 L3 -116 L28 -107", GOLD)
        pen.shape("M-54 0 L54 0 C46 18 38 24 28 24 L-28 24 C-38 24 -46 18 -54 0", CORAL)


def _field_point(reach: float, angle: float) -> Point:
    """On a dipole's field line. The angle runs from 0 at the south end to pi at the north."""
    distance = reach * math.sin(angle) ** 2
    return math.copysign(distance, reach) * math.sin(angle), 1.3 * abs(distance) * math.cos(angle)


def _field(pen: Pen, time: float) -> None:
    for index, reach in enumerate((235, -235, 320, -320, 410, -410)):
        grown = ease(time, MAGNET + index // 2 * 0.25, MAGNET + 1.6 + index // 2 * 0.25)
        if grown > 0:
            line = [_field_point(reach, math.pi * grown * step / 90) for step in range(91)]
            pen.line(line, SKY.faded(0.14), 12)
            pen.line(line, y_gradient(-200, 200, CORAL, CREAM, SKY), 3)
    for index in range(10):
        reach = 320 if index % 2 else -320
        angle = math.pi * ((index // 2 / 5 + time * 0.045) % 1 * 0.72 + 0.14)
        (x, y), (next_x, next_y) = _field_point(reach, angle), _field_point(reach, angle + 0.01)
        start = MAGNET + 1.5 + index * 0.06
        with pen.at(x, y, 0.44 * pop(time, start, start + 0.5)):
            pen.disc(0, 0, 80, GOLD)
            pen.disc(0, 0, 69, CREAM)
            curios.needle(pen, math.atan2(next_x - x, y - next_y) + 1.2 * wobble(time, start))


def _north(pen: Pen, time: float) -> None:
    pen.glow(0, 0, 64, GOLD.faded(0.45))
    sparkle(pen, 0, 0, 24 + 3 * wave(time, 2), GOLD.lighter(0.4))
    pen.text("North", 84, 12, 36, CREAM)


def draw(pen: Pen, time: float) -> None:
    height = ease(time, LIFTS_OFF, LIFTS_OFF + 1.4)
    if height > 0:
        night_sky(pen)
        stars(pen, time, drift=time * 4)
    if height < 1:
        with pen.fading(1 - height):
            _voyage(pen, time)
    if height > 0:
        with pen.at(*GLOBE):
            _field(pen, time)
            with pen.at(0, 0, 1.6 * pop(time, LIFTS_OFF + 0.7, LIFTS_OFF + 2)):
                curios.earth(pen, time)
                burst(pen, time, MAGNET, 140)
    with pen.at(mix(640, GLOBE[0], height), mix(44, 74, height)):
        _north(pen, time)
    case_turn = 1.0 * during(time, 0.4, 2.6, 1) - 0.9 * during(time, 1.9, 4.2, 1)
    swing = 0.2 * wobble(time, 0.5, 1, 1.5) - 0.25 * wobble(time, 2, 1, 1.5) + 0.3 * wobble(time, MAGNET)
    with pen.at(mix(640, 205, height), mix(350, 330, height), mix(2.02, 1.35, height)):
        pen.glow(4, 14, 145, NIGHT.faded(0.9))
        curios.compass(pen, swing, case_turn)


CLIP = Clip("compass", 11, draw, Tune(108, (
    Voice(Instrument.FLUTE, "A4:0.5 D5:1 E5:0.5 F#5:1 A5 | G5:0.5 F#5 E5 D5 E5:2 | "
                            "F#5:1 B5:1.5 A5:0.5 F#5:1 | G5 B5 A5:0.5 G5 E5:1 | D5+F#5:2.5", 82, 72),
    Voice(Instrument.GUITAR, "D3:0.5 A3 D4 F#4 D3 A3 D4 F#4 | G3 B3 D4 G4 A3 C#4 E4 A4 | "
                             "B2 F#3 B3 D4 B2 F#3 B3 D4 | G3 B3 D4 G4 A3 C#4 E4 G4 | D3+A3+D4+F#4:3", 76, 46),
    Voice(Instrument.BASS, "D2:4 G2:2 A2 B1:4 G2:2 A2 D2:3", 72),
    Voice(Instrument.CELESTA, "-:11 B5:0.25 D6 F#6 B6:1 -:3.25 D6:0.25 F#6 A6 D7:2", 66, 88),
)), (Caption(0.3, 4.0, "Turn a compass, and its needle still points north."),
     Caption(4.1, 6.8, "The needle is a tiny magnet…"),
     Caption(6.9, 10.9, "…and the Earth is a giant one that lines it up!")))
