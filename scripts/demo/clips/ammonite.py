"""An ammonite swims, its shell is buried, and ages later it is found as a fossil."""

from .. import curios
from ..clip import Caption, Clip
from ..drawing import HEIGHT, Pen, cached_layer, circle, radial, y_gradient
from ..easing import ease, eyes_open, mix, pop, wave
from ..music import Instrument, Tune, Voice
from ..palette import (AMBER, CORAL, CREAM, GOLD, LEAF, NIGHT, OCEAN, PANEL, PINK, SKY, TEAL, VIOLET, WHITE,
                       WOOD, Colour)
from ..scenery import burst, cloud, ridge, scatter

SINKS, BURIED, FOUND = 4.0, 5.6, 8.8
RESTING_PLACE = (640, 434)
# The top of each layer of rock and its colour, oldest first.
STRATA = ((440, WOOD.towards(VIOLET, 0.25)), (365, WOOD.lighter(0.15)), (295, AMBER.towards(WOOD, 0.4)),
          (232, AMBER.lighter(0.35)))
SEA_BED = 530


@cached_layer
def _sea(pen: Pen) -> None:
    pen.fill(y_gradient(0, HEIGHT, TEAL.lighter(0.15), OCEAN, PANEL))
    for x in range(150, 1400, 240):
        pen.shape([(x, 0), (x + 90, 0), (x - 40, 560), (x - 230, 560)],
                  y_gradient(0, 520, CREAM.faded(0.2), CREAM.faded(0)))


def _weed(pen: Pen, time: float, x: float, height: float, colour: Colour) -> None:
    for blade in (-1, 0, 1):
        sway = 26 * wave(time, 3.5, x / 900 + blade / 7)
        with pen.at(x + blade * 14, SEA_BED + 40, height / 200 * (1 - 0.25 * abs(blade)), blade * 0.25):
            pen.shape(f"M-8 0 C{-34 - sway} -70 {sway} -130 {sway} -200 C{40 + sway} -130 {4 - sway} -70 8 0",
                      y_gradient(-200, 0, colour, colour.darker(0.4)))


def _sea_life(pen: Pen, time: float) -> None:
    travel = 160 * ease(time, -3, SINKS + 1.5)
    _sea(pen)
    for x, y, size in scatter(11, 12):
        with pen.at(700 + x / 3 + time * 36, 70 + y / 5 + 5 * wave(time, 2, size), 0.6 + 0.5 * size):
            pen.shape("M20 0 C10 -12 -8 -10 -14 -2 L-24 -9 L-24 9 L-14 2 C-8 10 10 12 20 0", CREAM.faded(0.4))
    pen.shape(ridge(420, 42, 760, -travel * 0.3), OCEAN.darker(0.2).faded(0.6))
    pen.shape(ridge(480, 26, 520, 200 - travel * 0.6), OCEAN.darker(0.42))
    for x, height, colour in ((-10, 300, TEAL), (130, 190, LEAF), (250, 110, PINK), (850, 120, CORAL),
                              (970, 210, LEAF), (1090, 310, TEAL)):
        _weed(pen, time, x + travel * 0.8, height, colour)
    for x, y, size in scatter(2, 28):
        risen = (y + time * (30 + 50 * size)) % 640
        bubble = circle(x + 8 * wave(time, 2.5, size), 600 - risen, 3 + 7 * size, 24)
        pen.shape(bubble, WHITE.faded(0.12))
        pen.line(bubble, WHITE.faded(0.4), 1.5)


def _animal(pen: Pen, time: float) -> None:
    for arm in range(7):
        root, curl = 50 + arm * 6, 13 * wave(time, 1.4, arm / 6)
        tip = 22 + arm * 15
        pen.line(f"M50 {root} C84 {root} 96 {tip + curl} {150 - 7 * abs(arm - 3)} {tip - curl}",
                 VIOLET.lighter(0.15 + 0.25 * (arm % 2)), 11)
    pen.oval(30, 68, 48, 30, y_gradient(38, 98, VIOLET.lighter(0.5), VIOLET))
    with pen.at(50, 61, tall=max(0.1, eyes_open(time, 2))):
        pen.disc(0, 0, 14, WHITE)
        pen.disc(1, 0, 8.5, NIGHT)
        pen.disc(-2, -3, 3, WHITE)


def _ammonite(pen: Pen, time: float) -> None:
    """Ammonites are thought to have jetted along shell first, as the nautilus does."""
    sunk, alive = ease(time, SINKS, BURIED + 0.2), 1 - ease(time, SINKS - 0.2, SINKS + 0.6)
    x = mix(860, RESTING_PLACE[0], ease(time, -1.5, SINKS + 0.5)) + 10 * wave(time, 1.4) * alive
    y = mix(250 + 12 * wave(time, 2.8), RESTING_PLACE[1], sunk)
    with pen.at(x, y, mix(1.5, 1.15, sunk), 0.06 * wave(time, 2.8) * alive - 0.3 * sunk):
        if alive > 0:
            with pen.at(-50 * (1 - alive), 0), pen.fading(alive):
                _animal(pen, time)
        curios.ammonite(pen, ease(time, BURIED + 1, FOUND))


def _land(pen: Pen, time: float) -> None:
    pen.fill(y_gradient(0, 240, SKY, SKY.lighter(0.8)))
    pen.glow(1080, 90, 130, CREAM)
    pen.disc(1080, 90, 44, GOLD)
    cloud(pen, 400 + time * 8, 90, 0.7)
    cloud(pen, 790 + time * 5, 70, 0.5)
    pen.shape(ridge(185, 22, 700, 300), TEAL.lighter(0.35))
    for x, size in ((150, 0.9), (235, 0.65), (930, 0.7), (1190, 1)):
        with pen.at(x, 232, size * pop(time, FOUND - 0.7 + x / 2500, FOUND + x / 2500)):
            pen.box(-6, -60, 12, 66, 3, WOOD)
            pen.oval(0, -84, 40, 48, y_gradient(-130, -36, LEAF, TEAL.darker(0.2)))


def _rock(pen: Pen, top: float, colour: Colour, seed: int) -> None:
    pen.shape(ridge(top, 9, 640, seed * 170), y_gradient(top, top + 200, colour, colour.darker(0.45)))
    for x, y, size in scatter(seed, 34):
        pen.oval(x, top + 24 + y / 14, 3 + 8 * size, 2 + 4 * size, colour.lighter(0.3).faded(0.6))


def _ground(pen: Pen, time: float) -> None:
    # A younger layer grows from behind the one it lies on.
    for age, (top, colour) in reversed(list(enumerate(STRATA))):
        start = BURIED - 0.4 + age * 0.45
        if time > start:
            bed = STRATA[age - 1][0] if age else SEA_BED
            _rock(pen, mix(bed + 26, top, ease(time, start, start + 0.7)), colour, age)
    _rock(pen, SEA_BED, VIOLET.darker(0.35), 9)
    pen.shape(ridge(640, 12, 800), y_gradient(620, HEIGHT, PANEL, NIGHT))
    _ammonite(pen, time)


def _magnifier(pen: Pen, time: float) -> None:
    arrival = ease(time, FOUND - 0.6, FOUND + 0.7)
    x, y = mix(1520, RESTING_PLACE[0], arrival), mix(440, RESTING_PLACE[1] - 56, arrival)
    with pen.at(x, y):
        pen.line("M170 56 L230 76", AMBER, 24)
        pen.line("M236 78 L390 128", PANEL, 42)
        pen.line("M238 68 L390 117", VIOLET.faded(0.6), 8)
        pen.glow(0, 14, 250, NIGHT.faded(0.6))
        with pen.clipped(circle(0, 0, 172)):
            pen.fill(WOOD)
            with pen.at(0, 0, 1.25), pen.at(-x, -y - 50):
                _ground(pen, time)
            pen.fill(radial(0, 0, 172, CREAM.faded(0.12), CREAM.faded(0.08), NIGHT.faded(0.25)))
            pen.line("M-146 -36 C-134 -86 -96 -128 -44 -144", WHITE.faded(0.5), 10)
        pen.line(circle(0, 0, 176), y_gradient(-176, 176, CREAM, GOLD, AMBER), 16)
        burst(pen, time, FOUND + 0.7, 260)


def draw(pen: Pen, time: float) -> None:
    dry = ease(time, FOUND - 1.4, FOUND - 0.4)
    if dry < 1:
        _sea_life(pen, time)
    if dry > 0:
        with pen.fading(dry):
            _land(pen, time)
        pen.shape(ridge(STRATA[-1][0] + 14 - 30 * dry, 9, 640, 3 * 170), LEAF.faded(dry))
    _ground(pen, time)
    if time > FOUND - 0.6:
        _magnifier(pen, time)


CLIP = Clip("ammonite", 12, draw, Tune(100, (
    Voice(Instrument.VIBRAPHONE, "D5:1 F5:0.5 A5 B5:1 A5 | G5:0.5 A5 F5:1 E5:0.5 D5 C5 A4 | -:7.5 "
                                 "A5:0.5 D6+F#5:3", 88, 74),
    Voice(Instrument.HARP, "D3:0.5 A3 F4 A3 G3 D4 B4 D4 | F3 C4 A4 C4 A2 E3 C4 E3 | -:7 "
                           "D4:0.25 F#4 A4 D5 D3+A3+F#5:3", 68, 46),
    Voice(Instrument.MARIMBA, "-:9 Bb3+F4:0.75 C4+G4 D4+A4 E4+C5 F4+D5:1 G4+D5 A4+E5", 92, 60),
    Voice(Instrument.STRINGS, "D3+A3:4 F3+A3 Bb2+F3 G3+Bb3:2 A3+C#4 D3+A3+F#4:3", 52),
)), (Caption(0.3, 4.1, "Ammonites swam in the sea when dinosaurs lived."),
     Caption(4.2, 8.0, "Their shells sank, and mud buried them."),
     Caption(8.1, 11.9, "Very slowly, they turned into stone fossils!")))
