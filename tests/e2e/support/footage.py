"""Shows, clips and camera videos, generated for each test."""

import subprocess
import textwrap

import qrcode
from PIL import Image, ImageColor, ImageDraw, ImageOps

CAMERA_SIZE = (640, 480)
CAMERA_RATE = 10  # frames a second: plenty for codes, and light on a busy machine
H264 = ("-c:v", "libx264", "-preset", "ultrafast", "-pix_fmt", "yuv420p")


def ffmpeg(*arguments, feed=b""):
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, arguments)], input=feed, check=True)


def card(text):
    """A picture of a QR code."""
    return qrcode.make(text).get_image()


def ean13(digits):
    """A picture of the barcode, by the tables of the standard."""
    odd = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011".split()
    right = [code.translate(str.maketrans("01", "10")) for code in odd]
    parities = "OOOOOO OOEOEE OOEEOE OOEEEO OEOOEE OEEOOE OEEEOO OEOEOE OEOEEO OEEOEO".split()[int(digits[0])]
    left = (odd[int(digit)] if parity == "O" else right[int(digit)][::-1]
            for digit, parity in zip(digits[1:7], parities))
    bars = "101" + "".join(left) + "01010" + "".join(right[int(digit)] for digit in digits[7:]) + "101"
    picture = Image.new("RGB", (640, 480), "white")
    for place, bar in enumerate(bars):
        if bar == "1":
            ImageDraw.Draw(picture).rectangle((40 + 3 * place, 180, 42 + 3 * place, 300), "black")
    return picture


def camera_film(file, *shots):
    """Writes a video for --camera. Each shot is (picture, seconds); a picture of None is plain grey."""
    frames = []
    for picture, seconds in shots:
        frame = Image.new("RGB", CAMERA_SIZE, "gray")
        if picture:
            frame = ImageOps.pad(picture.convert("RGBA").convert("RGB"), CAMERA_SIZE, color="gray")
        frames += [frame.tobytes()] * round(seconds * CAMERA_RATE)
    ffmpeg("-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "{}x{}".format(*CAMERA_SIZE), "-r", CAMERA_RATE,
           "-i", "-", *H264, "-crf", 12, file, feed=b"".join(frames))
    return file


class Show:
    """A show's folder. It converts to its path, for use in a command."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def __str__(self):
        return str(self.folder)

    def map(self, text):
        """Writes content.yaml, less the indent that its lines share."""
        (self.folder / "content.yaml").write_text(textwrap.dedent(text).lstrip("\n"))

    def picture(self, name, colour):
        """Writes a small picture of one colour, which is much quicker to make than a clip."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (64, 48), colour).save(self.folder / name, "PNG")
        return self.folder / name

    def clip(self, name, colour, seconds=1, size=(320, 180), hertz=None):
        """Writes a video of one colour, with a steady tone if `hertz` is given."""
        rgb = "0x{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(colour))
        tone = ("-f", "lavfi", "-i", f"sine={hertz}:sample_rate=48000") if hertz else ()
        ffmpeg("-f", "lavfi", "-i", f"color={rgb}:size={size[0]}x{size[1]}:rate=10", *tone, "-t", seconds,
               *H264, self.folder / name)
        return self.folder / name
