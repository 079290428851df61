"""The box shakes and opens, and the name and the curios fly out."""

from collections.abc import Callable

from .. import chest, curios
from ..clip import Caption, Clip
from ..drawing import Pen, radial, y_gradient
from ..easing import ease, mix, pop, wave, wobble
from ..music import Instrument, Tune, Voice
from ..palette import CREAM, GOLD, VIOLET
from ..scenery import NAME, burst, letter, scatter, sparkle, stars, sunburst

OPENS = 1.0
OPENING = (640, 470)


def _name(pen: Pen, time: float) -> None:
    for index, (glyph, colour, x) in enumerate(NAME):
        start = OPENS + 0.25 + index * 0.25
        flight = pop(time, start, start + 0.8)
        sideways = ease(time, start, start + 0.6)
        with pen.at(OPENING[0] + x * 1.12 * sideways, mix(490, 220, flight) + 4 * wave(time, 2.5, -index / 6),
                    1.12 * flight, 0.25 * wobble(time, start, 1, 2.4)):
            letter(pen, glyph, colour)


def _curios(pen: Pen, time: float) -> None:
    objects: tuple[tuple[int, int, Callable[[], None]], ...] = (
        (195, 230, lambda: curios.smiling_moon(pen)), (1085, 230, lambda: curios.bee(pen, time)),
        (320, 420, lambda: curios.ammonite(pen)),
        (960, 420, lambda: curios.compass(pen, wobble(time, 2.6, 1.1, 1))))
    for index, (x, y, draw) in enumerate(objects):
        start = 2.2 + index * 0.16
        rise = pop(time, start, start + 0.9)
        # Sideways first and then up, to go round the name.
        place = mix(OPENING[0], x, rise), mix(OPENING[1] - 40, y, ease(time, start, start + 1.1))
        with pen.at(place[0], place[1] + 6 * wave(time, 3, index / 3), 0.76 * rise,
                    0.08 * wave(time, 4, index / 4)):
            pen.glow(0, 0, 170, VIOLET.faded(0.45))
            draw()


def draw(pen: Pen, time: float) -> None:
    light = ease(time, OPENS, OPENS + 0.8)
    chest.stage(pen)
    stars(pen, time)
    with pen.at(640, 400):
        sunburst(pen, 700, time * 0.07, radial(0, 0, 620, GOLD.faded(0.3 * light), GOLD.faded(0)))
    chest.plinth(pen)
    size = mix(1.25, 0.88, ease(time, OPENS - 0.3, OPENS + 0.6))
    shake = 0.05 * wobble(time, 0.25, 0.34, 3.5)
    with pen.at(640, 556, size, shake):
        chest.lid(pen, 1.65 * pop(time, OPENS, OPENS + 0.9))
        pen.shape("M-160 -130 L-290 -400 L290 -400 L160 -130",
                  y_gradient(-400, -130, GOLD.faded(0), GOLD.faded(0.2 * light), GOLD.faded(0.95 * light)))
    for x, _, phase in scatter(3, 26):
        age = (time * 0.4 + phase) % 1
        sparkle(pen, 640 + (x - 640) * mix(0.2, 0.5, age), 445 - 200 * age, 12 * light * (1 - age), CREAM)
    _curios(pen, time)
    _name(pen, time)
    with pen.at(640, 556, size, shake):
        chest.front(pen)
    with pen.at(640, 160, wide=1.15):
        burst(pen, time, 3, 330)


CLIP = Clip("intro", 5, draw, Tune(120, (
    Voice(Instrument.PIZZICATO, "-:0.5 G3:0.33 A3 B3:0.84 C3:2 F2:1 G2 C3:2", 85, 50),
    Voice(Instrument.HARP, "-:1.5 C4:0.125 D4 E4 G4 A4 C5 D5 E5:2 -:1.625 C4+G4+E5:3", 75, 40),
    Voice(Instrument.CELESTA, "-:3 G5:0.5 C6 E6 D6 G6:1 E6+C7:3", 100, 78),
    Voice(Instrument.STRINGS, "-:2 C4+E4+G4:2 C4+F4+A4:1 D4+G4+B4 C4+E4+G4+C5:2.5", 58),
)), (Caption(1.6, 4.8, "Welcome to the box of curious things!"),))
