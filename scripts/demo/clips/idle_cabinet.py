"""The cabinet opens on its curios, and each is lit in turn."""

from .. import cabinet, curios
from ..clip import Clip
from ..drawing import Pen, y_gradient
from ..easing import during, eyes_open, wave, wobble
from ..music import Instrument, Tune, Voice
from ..palette import (AMBER, CORAL, CREAM, GOLD, LEAF, NIGHT, PANEL, PINK, SKY, TEAL, VIOLET, WHITE, WOOD,
                       Colour)
from ..scenery import burst, face, sparkle

NICHE_WIDTH, NICHE_HEIGHT = 266, 232
FLOOR = 100  # below the middle of a niche


def _stand(pen: Pen, top: float) -> None:
    pen.box(-4, top, 8, FLOOR - top, 0, AMBER)
    pen.shape("M-42 100 C-40 84 -12 90 -4 76 L4 76 C12 90 40 84 42 100", y_gradient(76, FLOOR, GOLD, AMBER))


def _moon(pen: Pen, time: float, lit: float) -> None:
    _stand(pen, 50)
    with pen.at(0, -8, 0.7, 0.14 * lit * wave(time, 2)):
        curios.moon(pen)
        face(pen, lit)


def _books(pen: Pen, time: float, lit: float) -> None:
    for x, height, colour in ((-92, 132, CORAL), (-60, 152, TEAL), (-28, 120, GOLD)):
        pen.box(x, FLOOR - height, 30, height, 4, y_gradient(-50, FLOOR, colour, colour.darker(0.25)))
        for y in (FLOOR - height + 14, FLOOR - height + 24, FLOOR - 20):
            pen.box(x + 4, y, 22, 4, 2, CREAM.faded(0.8))
    for leaf in range(-2, 3):
        with pen.at(54, 56, 1 - 0.12 * abs(leaf), leaf * (0.3 + 0.08 * lit) + 0.05 * wave(time, 4, leaf / 9)):
            pen.shape("M0 0 C-24 -40 -14 -80 0 -104 C14 -80 24 -40 0 0", y_gradient(-104, 0, LEAF, TEAL))
    pen.shape("M26 54 L82 54 L74 100 L34 100", CORAL.darker(0.15))
    pen.box(22, 46, 64, 14, 5, CORAL)


def _bee(pen: Pen, time: float, lit: float) -> None:
    with pen.at(14 * wave(time, 5), 4 + 8 * wave(time, 2) - 12 * lit, 0.8, -0.2 * lit, wide=-1):
        curios.bee(pen, time, eyes_open(time, 2, 6.5))


def _crystals(pen: Pen, time: float, lit: float) -> None:
    for x, size, lean, colour in ((-22, 0.72, -0.5, SKY), (24, 0.8, 0.45, PINK), (0, 1.1, -0.04, VIOLET)):
        with pen.at(x, 90, size, lean):
            pen.shape("M-18 0 L-26 -104 L0 -138 L26 -104 L18 0",
                      y_gradient(-138, 0, colour.lighter(0.6), colour))
            pen.shape("M4 0 L7 -98 L0 -138 L26 -104 L18 0", NIGHT.faded(0.2))
            pen.shape("M-26 -104 L0 -138 L7 -98", WHITE.faded(0.4))
            sparkle(pen, -10, -116, (8 + 10 * lit) * (1 + 0.5 * wave(time, 2.5, size * 3)), WHITE)
    pen.shape("M-62 100 C-54 72 -24 80 0 76 C30 74 56 78 62 100", VIOLET.darker(0.4))


def _compass(pen: Pen, time: float, lit: float) -> None:
    _stand(pen, 50)
    with pen.at(0, 4, 0.7):
        curios.compass(pen, 0.1 * wave(time, 3) + 1.3 * wobble(time, 5.6, 1.2, 1.2), 0.2 * lit)


def _ammonite(pen: Pen, time: float, lit: float) -> None:
    _stand(pen, 50)
    with pen.at(0, -2, 0.8, 0.12 * lit * wave(time, 2)):
        curios.ammonite(pen)


def _niche(pen: Pen, colour: Colour, lit: float) -> None:
    arch = "M-118 100 L-118 -40 C-118 -84 -70 -104 0 -104 C70 -104 118 -84 118 -40 L118 100 Z"
    pen.shape(arch, y_gradient(-104, FLOOR, NIGHT, PANEL.towards(colour, 0.3 + 0.25 * lit)))
    pen.shape("M-14 -100 L14 -100 L108 100 L-108 100",
              y_gradient(-100, FLOOR, GOLD.lighter(0.5).faded(0.14 + 0.45 * lit), GOLD.faded(0.03)))
    pen.line(arch, WOOD.lighter(0.15), 4)
    pen.box(-18, -106, 36, 11, 5, GOLD)
    pen.shadow(0, FLOOR - 3, 100)


def _contents(pen: Pen, time: float) -> None:
    pen.fill(y_gradient(-232, 232, WOOD.darker(0.3), WOOD.darker(0.45)))
    exhibits = ((-1, -1, VIOLET, _moon), (0, -1, SKY, _books), (1, -1, TEAL, _bee),
                (1, 1, PINK, _crystals), (0, 1, SKY, _compass), (-1, 1, TEAL, _ammonite))
    for index, (column, row, colour, exhibit) in enumerate(exhibits):
        start = 1.1 + index * 1.125
        lit = during(time, start, start + 2.2, 0.6)
        with pen.at(column * NICHE_WIDTH, row * NICHE_HEIGHT / 2):
            _niche(pen, colour, lit)
            exhibit(pen, time, lit)
            pen.box(-134, FLOOR, 268, 14, 0, y_gradient(FLOOR, FLOOR + 14, WOOD.lighter(0.3), WOOD))
            with pen.at(0, 0, 0.6):
                burst(pen, time, start + 0.3, 175)


def draw(pen: Pen, time: float) -> None:
    cabinet.draw(pen, time, _contents)


CLIP = Clip("idle-2", cabinet.SECONDS, draw, Tune(80, (
    Voice(Instrument.MUSIC_BOX, "-:1.5 A5:1 G5:0.5 | E5:1.5 G5:1 C6:0.5 | A5:1.5 F5:1 D5:0.5 | "
                                "E5 D5 C5:2", 72, 76),
    Voice(Instrument.HARP, "F3:0.5 C4 A4:2 | E3:0.5 C4 G4:2 | D3:0.5 A3 F4:2 | G3:1 C3+E4:2", 66, 48),
    Voice(Instrument.STRINGS, "F3+A3:3 E3+G3 F3+A3 E3+G3", 38),
)), loudness_lufs=cabinet.LOUDNESS_LUFS)
