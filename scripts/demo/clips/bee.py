"""A honeybee finds flowers, flies home and dances the way there for her sisters."""

import math

from .. import curios
from ..clip import Caption, Clip
from ..drawing import HEIGHT, Pen, Point, cached_layer, circle, polar, y_gradient
from ..easing import during, ease, eyes_open, mix, pop, progress, wave
from ..music import Instrument, Tune, Voice
from ..palette import AMBER, CORAL, CREAM, GOLD, LEAF, PINK, SKY, TEAL, VIOLET, WHITE, WOOD, Colour
from ..scenery import burst, cloud, ridge, scatter

LEAVES, DANCES, FOLLOWED = 2.8, 4.5, 8.5
LAP_SECONDS = 2.0
HOME = (900, 290)
RUN = 80  # half the length of the dance's straight run
FLOWERS: tuple[tuple[float, float, float, Colour], ...] = (
    (330, 400, 0.7, VIOLET), (930, 420, 0.75, CORAL), (1130, 470, 0.5, CREAM), (140, 470, 0.5, CORAL),
    (640, 380, 1.3, PINK))


@cached_layer
def _sky(pen: Pen) -> None:
    pen.fill(y_gradient(0, 520, SKY, SKY.lighter(0.55), CREAM))
    pen.glow(330, 150, 260, CREAM.faded(0.8))
    pen.disc(330, 150, 50, GOLD.lighter(0.45))


def _flower(pen: Pen, colour: Colour, sway: float) -> None:
    """The head is at the origin."""
    with pen.at(0, 420, turn=sway), pen.at(0, -420):
        pen.line("M0 0 C-14 140 12 260 0 520", TEAL.darker(0.3), 11)
        for side, y in ((1, 190), (-1, 240)):
            with pen.at(0, y, wide=side):
                pen.shape("M0 0 C10 -56 60 -72 104 -70 C92 -20 50 6 0 0",
                          y_gradient(-70, 0, LEAF, TEAL.darker(0.2)))
        for petal in (*range(0, 12, 2), *range(1, 12, 2)):
            tint = colour if petal % 2 else colour.darker(0.12)
            with pen.at(0, 0, turn=math.tau * petal / 12):
                pen.oval(0, -56, 22, 40, y_gradient(-96, -20, tint.lighter(0.35), tint))
        pen.disc(0, 0, 33, y_gradient(-33, 33, GOLD.lighter(0.3), AMBER))
        for seed in range(1, 26):
            pen.disc(*polar(5.4 * math.sqrt(seed), seed * 2.4), 2, WOOD.faded(0.45))


def _meadow(pen: Pen, time: float, pan: float) -> None:
    _sky(pen)
    for left, top, size in ((580, 120, 0.8), (1100, 190, 1.1), (120, 260, 0.6)):
        cloud(pen, left + time * 7 - pan * 90, top, size)
    pen.shape(ridge(420, 34, 900, pan * 120), y_gradient(370, 560, TEAL.lighter(0.55), TEAL.lighter(0.3)))
    pen.shape(ridge(490, 28, 760, 300 + pan * 240),
              y_gradient(450, 640, LEAF.lighter(0.25), LEAF.towards(TEAL, 0.5)))
    for index, (x, y, size) in enumerate(scatter(6, 70)):
        pen.disc(x * 1.2 - pan * 240, 530 + y / 9, 2 + 3 * size, (CREAM, GOLD, PINK)[index % 3])
    for x, y, size, colour in FLOWERS:
        with pen.at(mix(x, x * 0.42 - 5, pan), mix(y, y + 40, pan), size * mix(1, 0.58, pan)):
            _flower(pen, colour, 0.02 * wave(time, 4, x / 700))
    pen.shape(ridge(610, 18, 620, pan * 420), y_gradient(580, HEIGHT, TEAL.darker(0.2), TEAL.darker(0.6)))


def _comb(pen: Pen) -> None:
    outline = "M-210 -220 C-290 -60 -250 250 0 250 C250 250 290 -60 210 -220 Z"
    with pen.clipped(outline):
        pen.fill(GOLD.lighter(0.35))
        for row in range(-5, 7):
            for column in range(-5, 6):
                x, y = column * 54 + row % 2 * 27, row * 47
                honey = AMBER.towards(WOOD, 0.2 + 0.1 * ((row * 5 + column * column) % 4))
                with pen.at(x, y, turn=math.pi / 2):
                    pen.shape(circle(0, 0, 27.5, 6), honey)
        pen.glow(0, 10, 330, WOOD.darker(0.35).faded(0.8))
    pen.line(outline, GOLD, 10)


def _tree(pen: Pen) -> None:
    bark = y_gradient(-300, 400, WOOD, WOOD.darker(0.4))
    pen.shape("M300 480 C330 200 320 -100 300 -320 L480 -320 L480 480", bark)
    pen.line("M360 -200 C200 -250 -60 -210 -290 -238", bark, 42)
    pen.line("M346 -120 C352 -60 352 -20 350 30 M366 80 L362 190 M340 230 L334 310", WOOD.darker(0.45), 5)
    for index, x in enumerate(range(-300, 420, 62)):
        with pen.at(x, -240, 0.9 + 0.1 * (index % 3), -1.3 + 0.85 * (index * 2 % 3)):
            pen.shape("M0 0 C-36 -26 -24 -72 0 -96 C24 -72 36 -26 0 0",
                      y_gradient(-96, 0, LEAF, TEAL.darker(0.25)))


def _dance_step(laps: float) -> Point:
    """A waggling run to the left, then a loop back: over the top one lap, and underneath the next."""
    part, side = laps % 1, 1 if laps % 2 >= 1 else -1
    if part < 0.5:
        return mix(RUN, -RUN, part * 2), 0
    angle = math.tau * (part - 0.5)
    return -RUN * math.cos(angle) - 52 * math.sin(2 * angle), side * 112 * math.sin(angle) ** 2


def _dance(pen: Pen, time: float) -> None:
    laps = (time - DANCES) / LAP_SECONDS
    trail = [_dance_step(min(laps, 2) * step / 160) for step in range(161)]
    pen.line(trail, CREAM.faded(0.25), 16)
    pen.line(trail, CREAM, 6)
    (x, y), (next_x, next_y) = _dance_step(laps), _dance_step(laps + 0.01)
    waggle = 0.35 * wave(time, 0.25) * during(laps % 1, 0, 0.5, 0.08)
    with pen.at(x, y, 0.62, math.atan2(next_y - y, next_x - x) + waggle):
        pen.glow(0, 0, 150, CREAM.faded(0.4))
        curios.bee_from_above(pen, time)


def _followers(pen: Pen, time: float) -> None:
    for index, (x, y) in enumerate(((-165, -135), (170, -125), (-140, 150), (150, 150))):
        start = FOLLOWED + index * 0.25
        flight = ease(time, start, start + 2.2)
        goal_x, goal_y = ((-770, 20), (-650, -10), (-550, 60), (-480, -70))[index]
        facing = mix(math.atan2(-y, -x) % math.tau, math.pi, ease(time, start - 0.3, start + 0.4))
        with pen.at(mix(x, goal_x, flight), mix(y, goal_y, flight) + 9 * flight * wave(time, 1.3, index / 3),
                    0.42, facing):
            curios.bee_from_above(pen, time + index / 15)


def _forager(pen: Pen, time: float) -> None:
    arrival, homeward = ease(time, -0.8, 1.6), ease(time, LEAVES, DANCES)
    x = mix(mix(200, 560, arrival), HOME[0] + RUN, homeward)
    hover = mix(170, 270, arrival) + 9 * wave(time, 1.5)
    y = mix(hover, HOME[1], homeward) - 110 * math.sin(math.pi * homeward)
    turn_round = math.cos(math.pi * progress(time, DANCES - 0.35, DANCES))
    with pen.at(x, y, mix(1.15, 0.62, homeward), 0.35 * during(time, 1.2, LEAVES + 0.2), wide=turn_round):
        curios.bee(pen, time, eyes_open(time, 2.1))
        pen.disc(-32, 58, 13 * pop(time, 1.7, 2.5), AMBER)  # the pollen she packs on her hind leg


def draw(pen: Pen, time: float) -> None:
    pan = ease(time, LEAVES - 0.1, DANCES - 0.1)
    _meadow(pen, time, pan)
    with pen.at(640, 380):
        burst(pen, time, 1.4, 190)
    for dash in range(5):
        shown = pop(time, FOLLOWED - 1.5 + dash * 0.15, FOLLOWED - 1 + dash * 0.15)
        with pen.at(600 - dash * 58, 300 + dash * dash * 2.5, shown, -dash * 0.08):
            pen.line("M9 -17 L-9 0 L9 17", WHITE, 17)
            pen.line("M9 -17 L-9 0 L9 17", CORAL, 9)
    with pen.at(HOME[0] + 760 * (1 - pan), HOME[1]):
        if pan > 0:
            _comb(pen)
            _tree(pen)
            _followers(pen, time)
        if time >= DANCES:
            _dance(pen, time)
    if time < DANCES:
        _forager(pen, time)


CLIP = Clip("bee", 12, draw, Tune(120, (
    Voice(Instrument.CLARINET, "G4:0.5 B4 D5 B4 E5:1 D5 | C5:0.5 E5 G5 E5 D5 C5 B4 A4 | -:1 "
                               "D5:0.25 E5 D5 E5 D5 E5 D5 E5 G5:1 | B4 C5:0.25 D5 C5 D5 C5 D5 C5 D5 F#5:1 | "
                               "A5 G5:0.5 E5 D5 B4 C5 A4 | G4:2", 78, 72),
    Voice(Instrument.PIZZICATO, "G2:1 D3+B3 G2 D3+B3 | C3 G3+E4 D3 A3+F#4 | G2 D3+B3 G2 D3+B3 | "
                                "G2 E3+C4 A2 F#3+C4 | D3 G3+B3 D3 F#3+C4 | G2+G3:2", 84, 50),
    Voice(Instrument.GLOCKENSPIEL, "-:3 G5:0.25 B5 D6:1 -:15.5 G5:0.25 B5 D6 G6:2", 58, 84),
)), (Caption(0.3, 3.9, "A honeybee has found some tasty flowers."),
     Caption(4.0, 7.7, "Back home, she does a waggle dance."),
     Caption(7.8, 11.9, "Her dance tells her sisters which way to fly!")))
