"""A thin wrapper over Cairo. Lengths are pixels of a 1280x720 frame; angles are radians, clockwise."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import cairo
import gi

from .palette import NIGHT, Colour

gi.require_version("Pango", "1.0")
gi.require_version("PangoCairo", "1.0")
from gi.repository import Pango, PangoCairo  # noqa: E402 (the versions must be chosen first)

WIDTH, HEIGHT = 1280, 720
TYPEFACE = "Quicksand Bold"

Point = tuple[float, float]
Paint = Colour | cairo.Pattern
Outline = str | Iterable[Point]  # SVG path data (absolute M, L, C and Z), or points to join


def polar(radius: float, angle: float) -> Point:
    return radius * math.cos(angle), radius * math.sin(angle)


def _with_stops(gradient: cairo.Gradient, colours: tuple[Colour, ...]) -> cairo.Pattern:
    for index, colour in enumerate(colours):
        gradient.add_color_stop_rgba(index / (len(colours) - 1), *colour)
    return gradient


def y_gradient(top: float, bottom: float, *colours: Colour) -> cairo.Pattern:
    return _with_stops(cairo.LinearGradient(0, top, 0, bottom), colours)


def x_gradient(left: float, right: float, *colours: Colour) -> cairo.Pattern:
    return _with_stops(cairo.LinearGradient(left, 0, right, 0), colours)


def radial(x: float, y: float, radius: float, *colours: Colour) -> cairo.Pattern:
    return _with_stops(cairo.RadialGradient(x, y, 0, x, y, radius), colours)


def circle(x: float, y: float, radius: float, sides: int = 96) -> list[Point]:
    corners = (polar(radius, math.tau * side / sides) for side in range(sides + 1))
    return [(x + dx, y + dy) for dx, dy in corners]


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, bottom, control = x + width, y + height, radius * 0.448  # the Bezier nearest a quarter circle
    return (f"M{x + radius} {y} L{right - radius} {y} C{right - control} {y} {right} {y + control} "
            f"{right} {y + radius} L{right} {bottom - radius} C{right} {bottom - control} "
            f"{right - control} {bottom} {right - radius} {bottom} L{x + radius} {bottom} "
            f"C{x + control} {bottom} {x} {bottom - control} {x} {bottom - radius} L{x} {y + radius} "
            f"C{x} {y + control} {x + control} {y} {x + radius} {y} Z")


class Pen:
    def __init__(self, surface: cairo.ImageSurface) -> None:
        self._context = cairo.Context(surface)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0,
           wide: float = 1, tall: float = 1) -> Iterator[None]:
        """Transforms what is drawn in the block. A scale may be zero, which Cairo alone rejects."""
        self._context.save()
        self._context.translate(x, y)
        self._context.rotate(turn)
        self._context.scale(*(size if abs(size) > 1e-3 else 1e-3 for size in (scale * wide, scale * tall)))
        yield
        self._context.restore()

    @contextmanager
    def clipped(self, outline: Outline) -> Iterator[None]:
        self._context.save()
        self._add_path(outline)
        self._context.clip()
        yield
        self._context.restore()

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        """Fades what is drawn as one piece, so that its parts do not show through each other."""
        if opacity >= 1:
            yield
            return
        self._context.push_group()
        yield
        self._context.pop_group_to_source()
        self._context.paint_with_alpha(opacity)

    def fill(self, paint: Paint) -> None:
        self._set_source(paint)
        self._context.paint()

    def shape(self, outline: Outline, paint: Paint) -> None:
        self._add_path(outline)
        self._set_source(paint)
        self._context.fill()

    def line(self, outline: Outline, paint: Paint, width: float) -> None:
        self._add_path(outline)
        self._set_source(paint)
        self._context.set_line_width(width)
        self._context.stroke()

    def box(self, x: float, y: float, width: float, height: float, radius: float, paint: Paint) -> None:
        self.shape(rounded(x, y, width, height, radius), paint)

    def oval(self, x: float, y: float, half_width: float, half_height: float, paint: Paint) -> None:
        with self.at(x, y, wide=half_width, tall=half_height):
            self._context.arc(0, 0, 1, 0, math.tau)
        self._set_source(paint)
        self._context.fill()

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.oval(x, y, radius, radius, paint)

    def glow(self, x: float, y: float, radius: float, colour: Colour) -> None:
        falloff = (colour.faded(opacity) for opacity in (1, 0.88, 0.6, 0.3, 0.09, 0))
        self.disc(x, y, radius, radial(x, y, radius, *falloff))

    def shadow(self, x: float, y: float, half_width: float, opacity: float = 0.6) -> None:
        with self.at(x, y, tall=0.16):
            self.glow(0, 0, half_width, NIGHT.faded(opacity))

    def text(self, words: str, x: float, y: float, size: float, paint: Paint) -> None:
        """Centred on x, baseline at y. Drawn as outlines, because hinted glyphs jitter when they move."""
        layout = _layout(words, size)
        self._context.move_to(x - layout.get_size()[0] / Pango.SCALE / 2,
                              y - layout.get_baseline() / Pango.SCALE)
        PangoCairo.layout_path(self._context, layout)
        self._set_source(paint)
        self._context.fill()

    def _set_source(self, paint: Paint) -> None:
        self._context.set_source(cairo.SolidPattern(*paint) if isinstance(paint, Colour) else paint)

    def _add_path(self, outline: Outline) -> None:
        context = self._context
        if not isinstance(outline, str):
            for point in outline:
                context.line_to(*point)
            return
        steps: dict[str, Callable[..., None]] = {
            "M": context.move_to, "L": context.line_to, "C": context.curve_to, "Z": context.close_path}
        for step, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
            steps[step](*map(float, numbers.split()))


@cache
def _layout(words: str, size: float) -> Pango.Layout:
    font = Pango.FontDescription.from_string(TYPEFACE)
    font.set_absolute_size(size * Pango.SCALE)
    layout = Pango.Layout.new(PangoCairo.FontMap.get_default().create_context())
    layout.set_font_description(font)
    layout.set_text(words, -1)
    return layout


def cached_layer(draw: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Decorates a full-frame layer that never changes, so that it is drawn once and then copied."""
    @cache
    def picture() -> cairo.Pattern:
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, WIDTH, HEIGHT)
        draw(Pen(surface))
        return cairo.SurfacePattern(surface)

    return lambda pen: pen.fill(picture())
