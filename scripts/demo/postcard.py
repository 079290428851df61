"""The demo's postcard, which the kiosk recognises with no tag."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import cairo

from . import curios
from .drawing import Pen, circle, y_gradient
from .palette import AMBER, CORAL, CREAM, GOLD, LEAF, NIGHT, OCEAN, PANEL, SKY, TEAL, VIOLET, WHITE, WOOD

WIDTH, HEIGHT = 1080, 720


def _sky(pen: Pen) -> None:
    pen.fill(y_gradient(0, 470, PANEL, VIOLET, CORAL.lighter(0.3), GOLD))
    with pen.at(150, 290, 0.55):
        curios.smiling_moon(pen)
    for x, y, size in ((370, 300, 1), (450, 255, 0.7), (520, 325, 0.8), (985, 330, 0.9)):
        with pen.at(x, y, size):
            pen.line("M-34 0 C-20 -22 -6 -16 0 0 C6 -16 20 -22 34 0", NIGHT, 7)


def _sea(pen: Pen) -> None:
    pen.box(0, 460, WIDTH, 260, 0, y_gradient(460, HEIGHT, SKY, OCEAN, OCEAN.darker(0.4)))
    for x, y in ((60, 500), (470, 505), (120, 640), (520, 600), (330, 672)):
        with pen.at(x, y):
            pen.line("M0 0 C14 -16 22 10 38 0 C52 -16 60 10 76 0", CREAM, 6)
    with pen.at(300, 565, turn=-0.06):
        pen.shape("M-105 0 L110 0 L70 46 L-75 46 Z", WOOD)
        pen.shape("M8 -12 L8 -185 L104 -12 Z", CREAM)
        pen.shape("M-6 -12 L-6 -140 L-88 -12 Z", CORAL)
        pen.text("7", 42, -32, 64, NIGHT)
        for x in (-45, 0, 45):
            pen.disc(x, 22, 9, GOLD)


def _lighthouse(pen: Pen) -> None:
    pen.shape("M580 720 C620 600 680 530 790 520 C900 505 1000 540 1080 590 L1080 720 Z", NIGHT.lighter(0.12))
    pen.shape("M668 570 C720 500 960 490 1030 562 C930 590 770 545 668 570 Z", LEAF.darker(0.2))
    tower = "M750 540 L780 230 L860 230 L890 540 Z"
    pen.shape(tower, CREAM)
    with pen.clipped(tower):
        for top in (275, 385, 490):
            pen.shape(f"M740 {top + 22} L900 {top - 18} L900 {top + 32} L740 {top + 72} Z", CORAL)
    for top in (335, 440):
        pen.box(808, top, 24, 36, 11, NIGHT)
    pen.glow(820, 185, 130, GOLD.faded(0.8))
    pen.box(790, 155, 60, 64, 6, WHITE)
    pen.line("M790 155 L790 219 M820 155 L820 219 M850 155 L850 219 M766 224 L874 224", NIGHT, 9)
    pen.shape("M772 158 L820 112 L868 158 Z", NIGHT)
    with pen.at(950, 640, 0.42):
        curios.ammonite(pen)
    with pen.at(735, 650, 0.36):
        curios.compass(pen, 0.6)


def write(folder: Path) -> None:
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT)
    pen = Pen(surface)
    _sky(pen)
    _sea(pen)
    _lighthouse(pen)
    with pen.at(350, 150, turn=-0.07):
        pen.text("Greetings from", -60, -52, 50, GOLD)
        pen.text("Curio Cove", 5, 57, 112, NIGHT)
        pen.text("Curio Cove", 0, 52, 112, CREAM)
    pen.disc(985, 95, 56, TEAL)
    pen.line(circle(985, 95, 56), CREAM, 6)
    with pen.at(985, 95):
        curios.rose(pen, 46, AMBER)
    with TemporaryDirectory() as scratch:
        drawn = Path(scratch, "postcard.png")
        surface.write_to_png(str(drawn))
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", drawn, "-q:v", "3", "-bitexact",
                        folder / "postcard.jpg"], check=True)
