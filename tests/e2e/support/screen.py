"""An X server of the test's own, with no window manager, as on a box."""

import os
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageColor, ImageGrab

from .waiting import TIMEOUT, wait_until


def is_colour(pixel, colour):
    """Whether a pixel is the named colour, allowing for video compression."""
    return all(abs(have - want) <= 24 for have, want in zip(pixel, ImageColor.getrgb(colour)))


def pixel_at(picture, x, y):
    """`x` and `y` go from 0 to 1."""
    return picture.getpixel((round(x * (picture.width - 1)), round(y * (picture.height - 1))))[:3]


class Screen:
    def __init__(self, width=640, height=360, display=None, options=()):
        self.size = (width, height)
        self._server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24",
                                         "-nolisten", "tcp", "-noreset", *options,
                                         *([display] if display else [])],
                                        stdout=subprocess.PIPE, text=True)
        number = self._server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"

    def picture(self):
        """What is on the screen now, as a Pillow image."""
        return ImageGrab.grab(xdisplay=self.display)

    def wait_for_colour(self, colour, at=(0.5, 0.25)):
        """The first picture that has this colour at this place. Overlays keep clear of the default."""
        def showing():
            picture = self.picture()
            return picture if is_colour(pixel_at(picture, *at), colour) else None

        return wait_until(showing, f"{colour} at {at}")

    def wait_until_still(self):
        """The first picture that is not blank and stays the same for half a second."""
        def still():
            picture = self.picture()
            time.sleep(0.5)
            return picture if picture.getbbox() and picture == self.picture() else None

        return wait_until(still, "a still picture")

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env={**os.environ, "DISPLAY": self.display},
                              check=True, stdout=subprocess.PIPE, text=True, timeout=TIMEOUT).stdout

    def press(self, key):
        self.xdotool("key", key)

    @contextmanager
    def holding(self, key):
        """Keeps a key down. With `sim`, a card then stays up for as long as a busy machine needs."""
        self.xdotool("keydown", key)
        try:
            yield
        finally:
            self.xdotool("keyup", key)

    def point_at(self, x, y):
        """Moves the mouse. `x` and `y` go from 0 to 1."""
        self.xdotool("mousemove", round(x * (self.size[0] - 1)), round(y * (self.size[1] - 1)))

    def close(self):
        self._server.terminate()
        self._server.communicate()
