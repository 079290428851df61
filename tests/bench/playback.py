"""Times the real kiosk on the pixels of a 1080p X screen, beside an idle mpv on the same screen.

usage: playback.py BINARY [PART...], with tests/e2e on PYTHONPATH. The parts are in PARTS, below.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

import numpy

from support.footage import Show, camera_film, card, ffmpeg
from support.program import Curio
from support.sound import Recording
from support.waiting import wait_until
from support.watching import FRAME_RATES, WatchedScreen, flashing_clip, picture_lags

SIZE = (1920, 1080)
OFFSET = 1.5  # seconds into an item, and half-way between two of its keyframes
ROUNDS = 10

# Patches of the picture. The first two are grey in the idle clip. In an item, OPENED is white, and MOVED is
# white in every frame but those that it starts on. COUNTER changes with each frame.
OPENED, MOVED, COUNTER = (0.45, 0.3), (0.55, 0.3), (0.65, 0.3)
LIT = 150


def make_clip(file, seconds, opened, moved):
    """1080p30 H.264 and AAC, with B-frames and a busy picture, at about 6 Mbit/s."""
    patches = f"color=s=192x32:r=30,geq='if(lt(X,64),{opened},if(lt(X,128),{moved},40+3*N))':128:128"
    ffmpeg("-f", "lavfi", "-i", "testsrc2=s=1920x1080:r=30", "-f", "lavfi", "-i", patches,
           "-f", "lavfi", "-i", "sine=440:r=48000",
           "-filter_complex", "[1]scale=576:108:flags=neighbor[patches];[0][patches]overlay=768:270",
           "-t", seconds, "-ac", 2, "-c:v", "libx264", "-preset", "veryfast", "-g", 30, "-sc_threshold", 0,
           file)


def percentiles(milliseconds):
    return "{:4.0f} /{:4.0f}".format(*numpy.percentile(milliseconds, [50, 95])) if milliseconds else " " * 10


def time_until_lit(changes, since):
    """Milliseconds to the first frame and to motion."""
    later = [change for change in changes if change[0] > since]
    return [1000 * (next(change[0] for change in later if change[patch][1] > LIT) - since)
            for patch in (1, 2)]


class Bench:
    def __init__(self, binary, folder, screen):
        self.binary, self.folder, self.screen = binary, folder, screen
        self.clips = Path(os.environ.get("CURIO_CLIPS", folder))
        if not (self.clips / "item.mp4").exists():
            make_clip(self.clips / "idle.mp4", 2, 126, 126)
            make_clip(self.clips / "item.mp4", 3, 235, f"if(eq(N,0)+eq(N,{OFFSET * 30}),126,235)")
        card("any").save(folder / "card.png")
        self.curio()("scan", folder / "card.png")  # has GStreamer list its plugins

    def scratch(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def curio(self, cache="cache"):
        return Curio(self.binary, self.scratch() / "home", self.folder / cache)

    def show(self, items):
        """Codes are numbers. Each second pair of items has an offset."""
        show = Show(self.scratch() / "show")
        for name, clip in [("idle", "idle"), *((item, "item") for item in range(items))]:
            (show.folder / f"{name}.mp4").symlink_to(self.clips / f"{clip}.mp4")
        offsets = [OFFSET * (item // 2 % 2) for item in range(items)]
        show.map(json.dumps({"idle": "idle.mp4", "games": [], "codes": {
            str(item): {"play": f"{item}.mp4", "from": offset, "to": offset + 0.5}
            for item, offset in enumerate(offsets)}}))
        return show, offsets

    def kiosk_starts(self, rows):
        """Each code is shown twice, so that the second time its clip is in the pool."""
        show, offsets = self.show(50)
        cards = [card(str(49 - number)) for number in range(2 * ROUNDS)]
        shots = [(None, 10)] + [shot for shown in cards
                                for shot in ((shown, 0.4), (None, 2), (shown, 0.4), (None, 0.8))]
        film = camera_film(self.scratch() / "camera.mp4", *shots)
        with self.screen.watching(OPENED, MOVED) as changes:
            kiosk = self.curio().start(show, camera=film, screen=self.screen)
            end = kiosk.wait_for("ready")["t"] + sum(seconds for _, seconds in shots)
            launched = float("inf")  # the event log's zero, by this program's clock
            while (played := kiosk.wait_for("play")["t"]) < end:
                launched = min(launched, time.monotonic() - played)
            summary = kiosk.stop()
        for started in kiosk.seen("started"):
            code = [code for code in kiosk.seen("code") if code["t"] <= started["t"]][-1]
            rows["Curio, " + started["readiness"], offsets[int(code["text"])]].append(
                [*time_until_lit(changes, launched + code["t"]), started["sound_ms"]])
        return summary

    def mpv_starts(self, rows):
        address = self.scratch() / "mpv"
        command = ["mpv", "--no-config", "--really-quiet", "--idle", "--force-window", "--no-osc", "--vo=x11",
                   "--profile=sw-fast", "--ao=null", "--geometry={}x{}+0+0".format(*SIZE),
                   f"--input-ipc-server={address}"]
        with ExitStack() as stack:
            mpv = subprocess.Popen(command, env={**os.environ, "DISPLAY": self.screen.display})
            stack.enter_context(mpv)
            stack.callback(mpv.terminate)
            line = stack.enter_context(socket.socket(socket.AF_UNIX))
            changes = stack.enter_context(self.screen.watching(OPENED, MOVED))
            wait_until(lambda: line.connect_ex(str(address)) == 0, "mpv")
            line.sendall(b'{"command": ["disable_event", "all"]}\n')  # unread, they would block it
            for trial in range(-1, 2 * ROUNDS):  # the first warms it up
                offset = OFFSET * (trial % 2)
                line.sendall(f"no-osd set start {offset}\n".encode())
                time.sleep(0.4)
                asked = time.monotonic()
                line.sendall(f'loadfile "{self.clips / "item.mp4"}"\n'.encode())
                wait_until(lambda: changes[-1][0] > asked and changes[-1][2][1] > LIT, "mpv's picture")
                line.sendall(b"stop\n")
                if trial >= 0:
                    rows["idle mpv", offset].append(time_until_lit(changes, asked))

    def starts(self):
        rows = defaultdict(list)
        summary = self.kiosk_starts(rows)
        self.mpv_starts(rows)
        print("Milliseconds from a code to its clip, median / 95th percentile, in a show of 50 items")
        print(f"{'':15} from  runs  first frame  second frame       sound")
        for (player, offset), trials in sorted(rows.items()):
            print(f"{player:15} {offset:4}  {len(trials):4}   "
                  + "    ".join(percentiles(list(times)) for times in zip(*trials)))
        print(f"First frame by the kiosk's own clock, 95th percentile: {summary['play_latency_ms']['p95']}")
        print(f"Peak memory {summary['peak_memory_mb']} MB; {summary['frames']['dropped']} frames dropped")

    def sizes(self):
        for items, cache in ((10, "cache"), (1000, "cache"), (1000, "empty")):
            show, _ = self.show(items)
            curio = self.curio(cache)
            launched = time.monotonic()
            kiosk = curio.start(show, "--for", 3 if cache == "empty" else 10, camera="bot",
                                screen=self.screen)
            kiosk.wait_for("ready")
            ready = time.monotonic() - launched
            kiosk.wait_for("play")
            clip = time.monotonic() - launched
            print(f"{items} items{', first run ever' * (cache == 'empty')}: first picture {ready:.2f} s, "
                  f"first clip {clip:.2f} s, peak memory {kiosk.wait_for('summary')['peak_memory_mb']} MB")
            kiosk.wait_for_exit()

    def loops(self):
        for rotation in (0, 90):
            curio = self.curio()
            curio.settings(f"rotation: {rotation}")
            place = (0.5 + (0.5 - COUNTER[1]) * (SIZE[1] / SIZE[0]) ** 2, COUNTER[0]) if rotation else COUNTER
            kiosk = curio.start(self.show(50)[0], "--for", 10, camera="sim", screen=self.screen)
            kiosk.wait_for("play")
            with self.screen.watching(place) as changes:
                summary = kiosk.wait_for("summary")
            kiosk.wait_for_exit()
            holds = 1000 * numpy.diff([change[0] for change in changes[:-2]])
            loops = numpy.flatnonzero(numpy.diff([change[1][1] for change in changes[:-2]]) < -100)
            frames = summary["frames"]
            print(f"A 2 s loop turned by {rotation} degrees, with {frames['scanned']} scans: "
                  f"{frames['dropped']} frames dropped and {frames['shown']} shown, "
                  f"{summary['draw_ms']['p50']:.1f} ms to draw one, "
                  f"longest hold at a loop point {max(holds[at:at + 2].max() for at in loops):.0f} ms")

    def sync(self):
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


PARTS = ("starts", "sizes", "loops", "sync")


def main(binary, *parts):
    with tempfile.TemporaryDirectory() as folder, closing(WatchedScreen(Path(folder), *SIZE)) as screen:
        bench = Bench(Path(binary).absolute(), Path(folder), screen)
        for part in parts or PARTS:
            getattr(bench, part)()


if __name__ == "__main__":
    main(*sys.argv[1:])
