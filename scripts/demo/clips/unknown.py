"""A puzzled creature looks out of the box."""

from .. import chest
from ..clip import Caption, Clip
from ..drawing import Pen, y_gradient
from ..easing import during, ease, eyes_open, pop, wave, wobble
from ..music import Instrument, Tune, Voice
from ..palette import CORAL, GOLD, NIGHT, PINK, SKY, VIOLET, WHITE
from ..scenery import letter, stars

QUESTIONS = ((330, 330, 0.9, -0.3, SKY), (950, 290, 1.15, 0.25, GOLD), (1075, 440, 0.6, 0.45, PINK))


def _creature(pen: Pen, time: float) -> None:
    gaze = 10 * (during(time, 1.4, 2.3, 0.25) - during(time, 0.7, 1.6, 0.25))
    smile = ease(time, 2.5, 2.9)
    pen.line("M0 -84 C-2 -100 -10 -106 -18 -108 M2 -84 C6 -100 14 -104 22 -104", VIOLET.lighter(0.35), 8)
    pen.oval(0, 0, 104, 88, y_gradient(-88, 60, VIOLET.lighter(0.4), VIOLET))
    for side in (-1, 1):
        with pen.at(side * 38, -24, tall=max(0.08, eyes_open(time, 2.3))):
            pen.oval(0, 0, 25, 28, WHITE)
            pen.disc(gaze, -abs(gaze) * 0.6, 14, NIGHT)
            pen.disc(gaze - 4, -abs(gaze) * 0.6 - 5, 4.5, WHITE)
        with pen.at(side * 38, -60 - 5 * (1 - side) * (1 - smile), turn=side * 0.2):
            pen.line("M-13 0 C-6 -6 6 -6 13 0", VIOLET.darker(0.55), 5)
        pen.glow(side * 70, 12, 24, CORAL.faded(0.7))
    pen.line(f"M-16 20 C-8 {14 + 22 * smile} 8 {22 + 14 * smile} 16 {16 + 4 * smile}", NIGHT, 5)


def draw(pen: Pen, time: float) -> None:
    chest.stage(pen)
    stars(pen, time)
    chest.plinth(pen)
    rise = pop(time, -0.15, 0.7)
    with pen.at(640, 556, 1.25):
        chest.lid(pen, 0.4 + 1.1 * rise)
        with pen.at(0, -92 - 92 * rise, turn=0.14 * during(time, 0.7, 2.8) * wave(time - 0.6, 1.9, 0.5)):
            _creature(pen, time)
        chest.front(pen)
        for side in (-1, 1):
            for finger in (-1, 0, 1):
                pen.oval(side * 78 + finger * 13, -130, 8.5, 15, VIOLET.lighter(0.3))
    for index, (x, y, size, lean, colour) in enumerate(QUESTIONS):
        start = 0.7 + index * 0.5
        with pen.at(x, y + 6 * wave(time, 2, index / 3), size * pop(time, start, start + 0.5),
                    lean + 0.3 * wobble(time, start)):
            letter(pen, "?", colour)


CLIP = Clip("unknown", 4, draw, Tune(120, (
    Voice(Instrument.BASSOON, "F3:0.4 -:0.1 A3:0.4 -:0.6 G3:0.4 -:0.6 B3:0.4 -:0.6 C4:0.4 D4:0.9", 80, 54),
    Voice(Instrument.MARIMBA, "-:1.5 D5:1 F5 G#5:0.5 A5:1 G5:0.5 E5 C5+A5:1.5", 95, 76),
    Voice(Instrument.PIZZICATO, "F2:1.5 G2:1 G2 Bb2:1.5 C3:1 F2+F3", 75),
)), (Caption(0.3, 3.9, "Hmm, that one is new to me. Try another!"),))
