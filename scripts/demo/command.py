"""Makes the demo show's clips in content/demo and the pictures of its cards in docs/images.

Needs these Debian packages: python3-cairo python3-gi-cairo gir1.2-pango-1.0 python3-mido
python3-qrcode fonts-quicksand fluidsynth timgm6mb-soundfont ffmpeg
"""

import argparse
from pathlib import Path

from . import cards, encoding, postcard
from .clips import ammonite, bee, compass, idle_cabinet, idle_how_to, intro, moon, unknown

ROOT = Path(__file__).resolve().parents[2]
CLIPS = {clip.name: clip for clip in (intro.CLIP, idle_how_to.CLIP, idle_cabinet.CLIP, unknown.CLIP,
                                      moon.CLIP, ammonite.CLIP, bee.CLIP, compass.CLIP)}
NAMES = [*CLIPS, "postcard", "cards"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)} (default: all)")
    parser.add_argument("--into", type=Path, metavar="FOLDER", help="write here instead")
    parser.add_argument("--still", type=float, action="append", metavar="SECONDS",
                        help="write this frame as a PNG, not the video (repeatable; needs --into)")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f'nothing is called "{name}"; choose from {", ".join(NAMES)}')
    if arguments.still and not arguments.into:
        parser.error("--still needs --into, to keep stills out of the show")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    for name in arguments.names or NAMES:
        folder = arguments.into or ROOT / ("docs/images" if name == "cards" else "content/demo")
        folder.mkdir(parents=True, exist_ok=True)
        if name == "cards":
            cards.write(folder)
        elif name == "postcard":
            postcard.write(folder)
        elif arguments.still:
            for seconds in arguments.still:
                CLIPS[name].frame(seconds).write_to_png(str(folder / f"{name}-{seconds:05.2f}.png"))
        else:
            encoding.write(CLIPS[name], folder)
        print(f"Made {name} in {folder}", flush=True)
    return 0
