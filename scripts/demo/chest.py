"""The curiosity box, in simple perspective, with its front edge standing on the origin."""

import math

from .drawing import HEIGHT, Paint, Pen, Point, cached_layer, y_gradient
from .palette import AMBER, GOLD, NIGHT, PANEL, PINK, TEAL, VIOLET
from .scenery import night_sky, sparkle

HALF_WIDTH, BODY_HEIGHT, DEPTH, LID_HEIGHT = 165, 130, 150, 44


def _project(x: float, up: float, back: float) -> Point:
    return x * (1 - back / 1300), -up - back * 0.24


def _lid_edge(angle: float, forward: float, up: float) -> list[Point]:
    """The two ends of one of the lid's long edges, measured from the hinge and swung open by angle."""
    height = BODY_HEIGHT + forward * math.sin(angle) + up * math.cos(angle)
    back = DEPTH - forward * math.cos(angle) + up * math.sin(angle)
    return [_project(side * (HALF_WIDTH + 3), height, back) for side in (-1, 1)]


def _panel(pen: Pen, lower: list[Point], upper: list[Point], paint: Paint) -> None:
    bottom, top = lower[0][1], upper[0][1]
    if top >= bottom:  # it faces away from us
        return
    outline = [*lower, *reversed(upper), lower[0]]
    pen.shape(outline, paint)
    for x in (-112, -56, 0, 56, 112):
        with pen.at(x * 0.92, (top + bottom) / 2, tall=min(1, (bottom - top) / 40)):
            sparkle(pen, 0, 0, 8 if x % 112 else 12, GOLD.lighter(0.4))
    pen.line(outline, GOLD, 8)


def lid(pen: Pen, angle: float) -> None:
    """Draw this first, then whatever is coming out, and then the front."""
    hinge, front_edge = _lid_edge(angle, 0, 0), _lid_edge(angle, DEPTH, 0)
    top_front, top_rear = _lid_edge(angle, DEPTH, LID_HEIGHT), _lid_edge(angle, 0, LID_HEIGHT)
    opening = [(-HALF_WIDTH, -BODY_HEIGHT), *hinge, (HALF_WIDTH, -BODY_HEIGHT)]
    pen.shape(opening, NIGHT)
    pen.line(opening, AMBER, 7)
    lining = y_gradient(-310, -170, PINK.darker(0.35), NIGHT.towards(PINK, min(0.25, angle * 0.15)))
    _panel(pen, hinge, front_edge, lining)
    _panel(pen, top_front, top_rear, TEAL.lighter(0.25))
    _panel(pen, front_edge, top_front, TEAL)


def front(pen: Pen) -> None:
    left, top, width = -HALF_WIDTH - 4, -BODY_HEIGHT, 2 * HALF_WIDTH + 8
    brass = y_gradient(top, 0, GOLD, AMBER)
    for side in (-1, 1):
        pen.oval(side * 132, 3, 22, 13, AMBER.darker(0.25))
    pen.box(left, top - 3, width, BODY_HEIGHT + 3, 10, brass)
    pen.box(left + 9, top + 7, width - 18, BODY_HEIGHT - 17, 4, y_gradient(top, 0, TEAL, TEAL.darker(0.5)))
    for side in (-1, 1):
        pen.box(side * 112 - 11, top, 22, BODY_HEIGHT, 0, brass)
        sparkle(pen, side * 62, -54, 14, GOLD.lighter(0.4))
        for y in (-104, -66, -28):
            pen.disc(side * 112, y, 4, GOLD.lighter(0.7))
    plate = "M-28 -130 L28 -130 L28 -92 C28 -72 12 -62 0 -58 C-12 -62 -28 -72 -28 -92"
    with pen.at(0, 6):
        pen.shape(plate, NIGHT.faded(0.25))
    pen.shape(plate, y_gradient(top, -50, GOLD, GOLD.lighter(0.3), AMBER))
    pen.disc(0, -104, 8, PANEL)
    pen.shape("M-3 -102 L3 -102 L6 -82 L-6 -82", PANEL)


@cached_layer
def stage(pen: Pen) -> None:
    night_sky(pen)
    pen.glow(640, 420, 440, VIOLET.faded(0.3))


@cached_layer
def plinth(pen: Pen) -> None:
    pen.oval(640, 800, 1000, 262, y_gradient(540, HEIGHT, PANEL.towards(VIOLET, 0.25), NIGHT))
    pen.shadow(640, 596, 440, 0.8)
    pen.oval(640, 572, 290, 40, VIOLET.darker(0.5))
    pen.box(350, 550, 580, 22, 0, VIOLET.darker(0.5))
    pen.oval(640, 550, 290, 40, y_gradient(510, 590, VIOLET.darker(0.3), VIOLET))
    pen.shadow(640, 560, 260, 0.9)
