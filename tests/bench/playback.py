"""Times the real kiosk on the pixels of a 1080p X screen, beside an idle mpv on the same screen.

usage: playback.py BINARY [PART...], with tests/e2e on PYTHONPATH. The parts are in PARTS, below.
"""

import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Iterator, NamedTuple

import numpy

from support.footage import Show, camera_film, card, ffmpeg
from support.program import Curio
from support.sound import Recording
from support.waiting import wait_until
from support.watching import FRAME_RATES, WatchedScreen, flashing_clip, picture_lags

SIZE = (1920, 1080)
RATE = 30
ITEMS = int(os.environ.get("CURIO_ITEMS", 1000))
FRAMES = 90  # in an item
OFFSET = 45  # frames from a keyframe to the `from` of every second item
TRIALS = 40

# A row of patches in the picture: one is always grey, one is white in an item, and the rest give the frame's
# number as a Gray code, so that a frame that is half drawn reads as itself or the one before.
BITS = 7
PATCHES = [(0.275 + 0.05 * index, 0.3) for index in range(2 + BITS)]

Pixel = tuple[int, int, int]


class Sight(NamedTuple):
    time: float
    dark: bool
    in_item: bool
    frame: int


class Trial(NamedTuple):
    """Times are milliseconds."""
    first_frame: float
    lateness: float  # of the eighth frame
    longest_hold: float  # from the eighth frame on, as is the next
    skipped: int
    dark: bool
    sound: float = numpy.nan


def make_clip(file: Path, frames: int, marker: int) -> None:
    """1080p30 H.264 and AAC as a phone makes it: 12 Mbit/s, B-frames, a keyframe every 2 s."""
    bit = "mod(floor((N+pow(2,X-2))/pow(2,X-1)),2)"
    patches = f"color=s={len(PATCHES)}x2:r={RATE},format=yuv444p," \
              f"geq='if(eq(X,0),126,if(eq(X,1),{marker},16+219*{bit}))':128:128"
    ffmpeg("-f", "lavfi", "-i", f"testsrc2=s=1920x1080:r={RATE},noise=alls=8:allf=t",
           "-f", "lavfi", "-i", patches, "-f", "lavfi", "-i", "sine=440:r=48000", "-filter_complex",
           f"[1]scale={96 * len(PATCHES)}:108:flags=neighbor[patches];[0][patches]overlay=480:270",
           "-t", frames / RATE, "-ac", 2, "-c:v", "libx264", "-preset", "fast", "-g", 2 * RATE,
           "-sc_threshold", 0, "-b:v", "14M", "-maxrate", "14M", "-bufsize", "3M", file)


def read_patches(time: float, grey: Pixel, marker: Pixel, *bits: Pixel) -> Sight:
    frame = 0
    for bit in reversed(bits):
        frame = 2 * frame + (frame & 1 ^ (bit[1] > 128))
    return Sight(time, grey[1] < 100, marker[1] > 20, frame)


def frame_changes(sights: list[Sight]) -> list[Sight]:
    return [now for before, now in zip(sights, sights[1:]) if now.frame != before.frame]


def judge(changes: list[tuple], asked: float, first: int) -> Trial:
    """One start at frame `first`, over the next 1.4 s of the clip."""
    sights = [read_patches(*change) for change in changes if change[0] > asked]
    sights = sights[next(index for index, sight in enumerate(sights) if sight.in_item):]
    opened = sights[0].time
    later = [sight for sight in frame_changes(sights) if sight.time > opened + 0.17]  # past the cross-fade
    later = later[:next(index for index, sight in enumerate(later) if sight.frame >= first + 42) + 1]
    later = [sight for sight in later if sight.frame >= first + 7]
    return Trial(first_frame=1000 * (opened - asked), lateness=1000 * (later[0].time - asked - 7 / RATE),
                 longest_hold=1000 * numpy.diff([sight.time for sight in later]).max(),
                 skipped=int(abs(numpy.diff([sight.frame for sight in later]) - 1).sum()),
                 dark=any(sight.dark for sight in sights if sight.time < later[-1].time))


def percentiles(milliseconds: tuple[float, ...]) -> str:
    return "{:5.0f} /{:4.0f}".format(*numpy.percentile(milliseconds, [50, 95]))


def forget_contents(folder: Path) -> None:
    """Takes the files out of the kernel's page cache, as a show larger than memory would be."""
    os.sync()
    for file in folder.rglob("*.mp4"):
        with file.open("rb") as opened:
            os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


class Bench:
    def __init__(self, binary: Path, folder: Path, screen: WatchedScreen):
        self.binary, self.folder, self.screen = binary, folder, screen
        self.random = random.Random(1)
        self.clips = Path(os.environ.get("CURIO_CLIPS", folder))  # kept from run to run, if named
        if not (self.clips / "item.mp4").exists():
            make_clip(self.clips / "idle.mp4", 2 * RATE, 16)
            make_clip(self.clips / "item.mp4", FRAMES, 235)

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def curio(self, cache: Path | None = None) -> Curio:
        return Curio(self.binary, self.scratch() / "home", cache or self.clips / "cache")

    def show(self, items: int) -> Path:
        """Codes are numbers. Each file ends in a `free` box of its own, so no two share a cache entry."""
        folder = self.clips / f"show-{items}"
        if not folder.exists():
            show, clip = Show(folder), (self.clips / "item.mp4").read_bytes()
            (folder / "idle.mp4").write_bytes((self.clips / "idle.mp4").read_bytes())
            for item in range(items):
                (folder / f"{item}.mp4").write_bytes(clip + b"\0\0\0\x0cfree" + item.to_bytes(4))
            show.map(json.dumps({"idle": "idle.mp4", "games": [], "codes": {
                str(item): {"play": f"{item}.mp4", "from": item % 2 * OFFSET / RATE}
                for item in range(items)}}))
        return folder

    def pick(self, count: int) -> list[int]:
        """Items at random, every second one with a `from`."""
        pairs = self.random.sample(range(ITEMS // 2), count)
        return [2 * pair + index % 2 for index, pair in enumerate(pairs)]

    def kiosk_starts(self, curio: Curio, items: list[int]) -> Iterator[tuple[str, int, Trial]]:
        shots = [(None, 4)] + [shot for item in items for shot in ((card(str(item)), 0.4), (None, 4.3))]
        film = camera_film(self.scratch() / "camera.mp4", *shots)
        forget_contents(self.clips)
        with self.screen.watching(*PATCHES) as changes:
            kiosk = curio.start(self.show(ITEMS), camera=film, screen=self.screen)
            launched = float("inf")  # the event log's zero, by this program's clock
            for item in items:
                played = kiosk.wait_for("play", code=str(item))["t"]
                launched = min(launched, time.monotonic() - played)
                kiosk.wait_for("play", role="idle")
            summary = kiosk.stop()
        for item in items:
            started, asked = kiosk.seen("started", code=str(item))[0], kiosk.seen("code", text=str(item))[0]
            trial = judge(changes, launched + asked["t"], item % 2 * OFFSET)
            yield "Curio, " + started["readiness"], item % 2, trial._replace(sound=started["sound_ms"])
        print(f"{len(items)} starts: peak memory {summary['peak_memory_mb']} MB, "
              f"{summary['frames']['dropped']} frames dropped and {summary['frames']['shown']} shown")

    def mpv_starts(self, items: list[int]) -> Iterator[tuple[str, int, Trial]]:
        address = self.scratch() / "mpv"
        command = ["mpv", "--no-config", "--really-quiet", "--idle", "--force-window", "--no-osc", "--vo=x11",
                   "--profile=sw-fast", "--ao=null", "--geometry={}x{}+0+0".format(*SIZE),
                   f"--input-ipc-server={address}"]
        forget_contents(self.clips)
        with ExitStack() as stack:
            mpv = subprocess.Popen(command, env={**os.environ, "DISPLAY": self.screen.display})
            stack.enter_context(mpv)
            stack.callback(mpv.terminate)
            line = stack.enter_context(socket.socket(socket.AF_UNIX))
            changes = stack.enter_context(self.screen.watching(*PATCHES))
            wait_until(lambda: line.connect_ex(str(address)) == 0, "mpv")
            line.sendall(b'{"command": ["disable_event", "all"]}\n')  # unread, they would block it
            for index, item in enumerate([0, *items]):  # the first warms it up
                first = item % 2 * OFFSET
                line.sendall(f"no-osd set start {first / RATE}\n".encode())
                time.sleep(0.4)
                asked = time.monotonic()
                line.sendall(f'loadfile "{self.show(ITEMS)}/{item}.mp4"\n'.encode())
                wait_until(lambda: any(read_patches(*change).frame >= first + 42 for change in changes[-20:]
                                       if change[0] > asked), "mpv's picture")
                line.sendall(b"stop\n")
                if index > 0:
                    yield "idle mpv", item % 2, judge(changes, asked, first)

    def prepare(self) -> None:
        curio, began = self.curio(), time.monotonic()
        with subprocess.Popen([self.binary, "prepare", self.show(ITEMS)], env=curio.env) as process:
            usage = os.wait4(process.pid, 0)[2]
        copies = sum(file.stat().st_size for file in (self.clips / "cache").rglob("*.mp4"))
        print(f"Preparing {ITEMS} items: {time.monotonic() - began:.0f} s, "
              f"peak memory {usage.ru_maxrss / 1024:.0f} MB, {copies / ITEMS / 1e6:.2f} MB of disk an item")

    def starts(self) -> None:
        """Curio is `cold` with an empty cache, while preparation runs, and `cached` after `prepare`."""
        items, rows = self.pick(TRIALS), defaultdict(list)
        for player, offset, trial in (*self.kiosk_starts(self.curio(self.scratch()), items[:TRIALS // 4]),
                                      *self.kiosk_starts(self.curio(), items), *self.mpv_starts(items)):
            rows[offset * OFFSET, player].append(trial)
        print(f"Milliseconds from a code to its clip, median / 95th percentile, in a show of {ITEMS} items")
        print(f"{'':15}from  runs  first frame  eighth late        sound  longest hold  skipped  dark")
        for (offset, player), trials in sorted(rows.items()):
            first, late, hold, skipped, dark, sound = zip(*trials)
            print(f"{player:15}{offset:4}  {len(trials):4}  "
                  + "  ".join(map(percentiles, (first, late, sound, hold)))
                  + f"   {sum(skipped):7}  {sum(dark):4}")

    def sizes(self) -> None:
        for items, cache in ((10, None), (ITEMS, None), (ITEMS, self.scratch())):
            show, curio = self.show(items), self.curio(cache)
            launched = time.monotonic()
            kiosk = curio.start(show, "--for", 10, camera="bot", screen=self.screen)
            kiosk.wait_for("ready")
            ready = time.monotonic() - launched
            kiosk.wait_for("play")
            clip = time.monotonic() - launched
            print(f"{items} items{', first run ever' if cache else ''}: first picture {ready:.2f} s, "
                  f"first clip {clip:.2f} s, peak memory {kiosk.wait_for('summary')['peak_memory_mb']} MB")
            kiosk.wait_for_exit()

    def loops(self) -> None:
        for rotation in (0, 90):
            curio = self.curio()
            curio.settings(f"rotation: {rotation}")
            shrunk = SIZE[1] / SIZE[0]
            places = [(0.5 + (0.5 - y) * shrunk ** 2, x) if rotation else (x, y) for x, y in PATCHES]
            kiosk = curio.start(self.show(10), "--for", 10, camera="sim", screen=self.screen)
            kiosk.wait_for("play")
            with self.screen.watching(*places) as changes:
                summary = kiosk.wait_for("summary")
            kiosk.wait_for_exit()
            sights = frame_changes([read_patches(*change) for change in changes])[:-2]
            holds = 1000 * numpy.diff([sight.time for sight in sights])
            loops = numpy.flatnonzero(numpy.diff([sight.frame for sight in sights]) < -RATE)
            frames = summary["frames"]
            print(f"A 2 s loop turned by {rotation} degrees, with {frames['scanned']} scans: "
                  f"{frames['dropped']} frames dropped and {frames['shown']} shown, "
                  f"{summary['draw_ms']['p50']:.1f} ms to draw one, "
                  f"longest hold at a loop point {max(holds[at:at + 2].max() for at in loops):.0f} ms")

    def sync(self) -> None:
        for rate in FRAME_RATES:
            show, curio = Show(self.scratch() / "show"), self.curio()
            recording = Recording(curio.home / "mix.f32")
            flashing_clip(show.folder / "flash.mp4", rate, 4)
            show.map("intro: flash.mp4")
            curio.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording.file))
            kiosk = curio.start(show, camera="sim", screen=self.screen)
            kiosk.wait_for("play")
            lags = picture_lags(self.screen, recording, 4)
            kiosk.stop()
            print(f"Frame rate {rate}: the picture is {1000 * min(lags):.0f} to {1000 * max(lags):.0f} ms "
                  "after the sound")


PARTS = ("prepare", "starts", "sizes", "loops", "sync")


def main(binary: str, *parts: str) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(WatchedScreen(Path(folder), *SIZE)) as screen:
        bench = Bench(Path(binary).absolute(), Path(folder), screen)
        for part in parts or PARTS:
            getattr(bench, part)()


if __name__ == "__main__":
    main(*sys.argv[1:])
