"""Shows without words what to do: hold a tagged thing up to the camera, and its clip plays on the screen."""

from .. import cabinet, curios
from ..clip import Clip
from ..drawing import Pen, circle, rounded, x_gradient, y_gradient
from ..easing import during, ease, eyes_open, mix, pop, wave, wobble
from ..music import Instrument, Tune, Voice
from ..palette import CORAL, CREAM, GOLD, LEAF, NIGHT, OCEAN, PANEL, SKY, TEAL, VIOLET, WHITE, WOOD, rgb
from ..scenery import burst, face, scatter

SEEN = 4.5
SKIN = rgb(0xD99468)
TAG_DOTS = ("    #    ", "", "    #    ", "    #    ", "## # ## #", "    # ## ", "    ## ##", "     ##  ",
            "    # ###")


def _tag(pen: Pen) -> None:
    """Only looks like a code: a real one could set the kiosk off by its own reflection."""
    pen.line("M0 0 L0 44", CREAM, 3)
    pen.shape("M-22 26 L22 26 L50 52 L50 146 L-50 146 L-50 52", CREAM)
    pen.disc(0, 39, 5, PANEL)
    for row, cells in enumerate(TAG_DOTS):
        for column, cell in enumerate(cells):
            if cell == "#":
                pen.box(-38 + column * 8.5, 58 + row * 8.5, 8, 8, 2, NIGHT)
    for x, y in ((-36, 60), (12, 60), (-36, 108)):
        pen.line(rounded(x, y, 24, 24, 4), NIGHT, 4.5)
        pen.box(x + 7, y + 7, 10, 10, 2, NIGHT)


def _hand_with_fossil(pen: Pen, time: float) -> None:
    pen.line("M-110 180 L-62 84", SKIN, 54)
    for finger in ("M-20 84 C10 88 36 78 52 60", "M-20 70 C14 68 44 52 60 28", "M-24 56 C10 48 40 26 54 0"):
        pen.line(finger, SKIN.towards(WOOD, 0.55), 25)
        pen.line(finger, SKIN, 21)
    pen.shape("M-90 84 C-92 50 -70 24 -40 24 C-4 24 10 60 0 84 C-6 100 -24 102 -40 108", SKIN)
    with pen.at(110, -22, 1.1, -0.25 * wobble(time, 2.3, 1.3, 1.4) + 0.02 * wave(time, 3)):
        pen.line("M-90 -14 C-50 -30 0 -34 0 0", CREAM, 3)
        _tag(pen)
    with pen.at(-16, -18, 0.85, -0.25):
        pen.glow(0, 6, 120, NIGHT.faded(0.35))
        curios.ammonite(pen)
    pen.line("M-74 74 C-78 52 -72 34 -58 18", SKIN, 28)
    with pen.at(-59, 19, turn=0.65):
        pen.oval(0, 0, 7.5, 9.5, SKIN.lighter(0.45))
    with pen.at(-84, 128, turn=0.46):
        pen.box(-42, 14, 84, 260, 12, x_gradient(-42, 42, CORAL, CORAL.darker(0.2)))
        for y in (50, 90, 130):
            pen.box(-42, y, 84, 12, 0, CREAM.faded(0.7))
        pen.box(-38, -4, 76, 26, 10, CORAL.lighter(0.35))


def _screen(pen: Pen, time: float) -> None:
    pen.fill(y_gradient(-90, 90, SKY.lighter(0.7), SKY.lighter(0.3)))
    with pen.at(0, -6, 1.5):
        face(pen, eyes_open(time, 1.5, 3.3), -12 * ease(time, 1.8, 2.4))
    with pen.clipped(circle(0, 0, 190 * ease(time, SEEN, SEEN + 0.7))):
        pen.fill(y_gradient(-90, 90, TEAL, OCEAN))
        pen.oval(-30, 104, 260, 40, OCEAN.darker(0.35))
        for x, y, size in scatter(5, 14):
            pen.disc(x / 4 - 160, 110 - (y + time * 40) % 220, 2 + 5 * size, WHITE.faded(0.35))
        with pen.at(0, -6 + 5 * wave(time, 2.5), 0.66 * pop(time, SEEN + 0.2, SEEN + 1), 0.1 * wave(time, 3)):
            curios.ammonite(pen, 0)
    pen.box(-120, 76, 240, 6, 3, WHITE.faded(0.4 * ease(time, SEEN, SEEN + 0.7)))
    if time > SEEN + 0.5:
        pen.line([(-117, 79), (-117 + 46 * (time - SEEN - 0.5), 79)], WHITE, 6)


def _kiosk(pen: Pen, time: float) -> None:
    pen.shadow(0, 150, 190)
    pen.box(-22, 90, 44, 54, 0, VIOLET.lighter(0.3))
    pen.box(-84, 136, 168, 16, 8, CREAM)
    pen.box(-14, -130, 28, 30, 0, VIOLET.lighter(0.3))
    pen.box(-160, -108, 320, 216, 22, y_gradient(-108, 108, CREAM, VIOLET.lighter(0.65)))
    with pen.clipped(rounded(-146, -94, 292, 188, 12)):
        _screen(pen, time)
    pen.box(-58, -184, 116, 62, 31, y_gradient(-184, -122, CREAM, VIOLET.lighter(0.65)))
    pen.disc(-8, -153, 24, NIGHT)
    pen.disc(-11, -153, 15, y_gradient(-168, -138, OCEAN, SKY))
    pen.disc(-12, -153, 7, NIGHT)
    pen.disc(-17, -159, 4, WHITE)
    pen.disc(35, -153, 6, CORAL.towards(LEAF, ease(time, SEEN - 0.2, SEEN)))


def _contents(pen: Pen, time: float) -> None:
    pen.fill(y_gradient(-232, 232, PANEL, PANEL.towards(VIOLET, 0.55)))
    pen.glow(-150, -40, 300, VIOLET.faded(0.35))
    pen.box(-400, 186, 800, 50, 0, y_gradient(186, 232, WOOD.lighter(0.2), WOOD))
    beam = during(time, 2.7, SEEN + 1.2, 0.6)
    pen.shape("M190 -102 L-150 -170 L-150 150",
              x_gradient(-150, 190, GOLD.faded(0), GOLD.faded(0.3 * beam),
                         GOLD.lighter(0.5).faded(0.7 * beam)))
    with pen.at(200, 50):
        _kiosk(pen, time)
    lift = ease(time, 0.7, 2.6) - 0.1 * ease(time, 6.2, 7.6)
    with pen.at(mix(-330, -210, lift), mix(250, -84, lift) + 3 * wave(time, 3)):
        _hand_with_fossil(pen, time)
        with pen.at(110, 86):
            lock = during(time, 3.3, SEEN + 1.6)
            colour = GOLD.towards(LEAF, ease(time, SEEN - 0.2, SEEN)).faded(lock)
            for across_side, down_side in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                with pen.at(0, 0, 1.3 - 0.3 * lock, wide=across_side, tall=down_side):
                    pen.line("M70 42 L70 60 C70 66 66 70 60 70 L42 70", colour, 7)
            burst(pen, time, SEEN, 140)


def draw(pen: Pen, time: float) -> None:
    cabinet.draw(pen, time, _contents)


CLIP = Clip("idle-1", cabinet.SECONDS, draw, Tune(80, (
    Voice(Instrument.CELESTA, "-:1 E5 G5 | A5:1.5 G5:0.5 E5:1 | C6:1 B5:0.5 A5 G5:1 | D5 G5:2", 72, 76),
    Voice(Instrument.HARP, "C3:0.5 G3 E4:2 | A2:0.5 E3 C4:2 | F3:0.5 C4 A4:2 | G3:0.5 D4 B4:2", 66, 48),
    Voice(Instrument.STRINGS, "E3+G3:3 E3+A3 F3+A3 D3+G3", 38),
)), loudness_lufs=cabinet.LOUDNESS_LUFS)
