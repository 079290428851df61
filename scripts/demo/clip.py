"""What a clip is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import cairo

from .drawing import HEIGHT, WIDTH, Pen
from .music import Tune


class Caption(NamedTuple):
    start: float
    end: float
    words: str


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    draw: Callable[[Pen, float], None]  # paints the whole frame for a time in seconds
    tune: Tune
    captions: tuple[Caption, ...] = ()
    loudness_lufs: float = -18

    def frame(self, time: float) -> cairo.ImageSurface:
        surface = cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT)
        self.draw(Pen(surface), time)
        surface.flush()
        return surface
