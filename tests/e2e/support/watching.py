"""A screen whose pixels can be sampled every millisecond."""

import mmap
import struct
import threading
import time
from contextlib import contextmanager

import numpy

from .footage import H264, ffmpeg
from .screen import Screen
from .sound import RATE

XWD_HEADER = struct.Struct(">I44xI24xI")  # its own size, the bytes in a row, and the count of colours
XWD_COLOUR_BYTES = 12


class WatchedScreen(Screen):
    """Xvfb keeps its picture in a file in `folder`, which costs next to nothing to read."""

    def __init__(self, folder, width=640, height=360):
        super().__init__(width, height, options=("-fbdir", str(folder)))
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header, self._stride, colours = XWD_HEADER.unpack_from(self._bytes)
        self._start = header + colours * XWD_COLOUR_BYTES

    def pixel(self, x, y):
        """Red, green and blue. `x` and `y` go from 0 to 1."""
        at = self._start + int(y * self.size[1]) * self._stride + 4 * int(x * self.size[0])
        return tuple(self._bytes[at:at + 3][::-1])

    @contextmanager
    def watching(self, *places, clock=time.monotonic):
        """Gives a growing list with an entry for each change: the clock, then the pixel at each place."""
        changes = []
        done = threading.Event()

        def watch():
            while not done.wait(0.001):
                pixels = tuple(self.pixel(*place) for place in places)
                if not changes or pixels != changes[-1][1:]:
                    changes.append((clock(), *pixels))

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield changes
        finally:
            done.set()
            watcher.join()


FRAME_RATES = ("24", "25", "30000/1001", "60", "variable")
FLASH_SECONDS = 0.2


def flashing_clip(file, rate, flashes):
    """Grey, with a white flash each second. A beep starts with the first frame of each flash."""
    uneven = ",select='lt(mod(n,30),2)+not(mod(n,7))'" if rate == "variable" else ""
    frames = 30 if uneven or "/" in rate else int(rate)
    period = 1.001 if "/" in rate else 1
    ffmpeg("-f", "lavfi", "-i", f"color=s=64x36:r={30 if uneven else rate},geq='100+135*gte(N,{frames})"
           f"*lt(mod(N,{frames}),{FLASH_SECONDS * frames})':128:128{uneven}",
           "-f", "lavfi", "-i", f"aevalsrc='0.5*sin(6000*t)*gte(t,1)*lt(mod(t,{period}),{FLASH_SECONDS})'",
           "-t", flashes + 6, "-fps_mode", "passthrough", *H264, file)


def picture_lags(screen, recording, flashes):
    """Seconds from each beep entering the recording to its flash on the screen, for the next few flashes."""
    start = recording.length()
    with screen.watching((0.5, 0.25), clock=recording.length) as changes:
        sound = recording.between(start, start + flashes + 1.5)
    seen = [now[0] for before, now in zip(changes, changes[1:]) if before[1][1] < 200 <= now[1][1]]
    loud = numpy.flatnonzero(abs(sound) > 0.1) / RATE
    beeps = start + loud[1:][numpy.diff(loud) > FLASH_SECONDS]
    return [min((flash - beep for flash in seen), key=abs) for beep in beeps[:flashes]]
