"""Pictures of the demo's cards, to show to a webcam from a phone or from paper."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cairo
import qrcode

from . import curios
from .drawing import Pen, rounded, y_gradient
from .palette import CORAL, CREAM, GOLD, LEAF, NIGHT, PANEL, PINK, SKY, TEAL, VIOLET, WHITE, Colour
from .scenery import sparkle

CARD_WIDTH, CARD_HEIGHT, HEADER_HEIGHT = 360, 480, 120
MODULE = 12  # whole pixels keep the edges sharp; 21 modules leave a quiet zone of 4.5 on the card
COLUMNS, GAP, MARGIN = 5, 170, 80


class Card(NamedTuple):
    code: str
    label: str
    colour: Colour
    emblem: Callable[[Pen], None]


def _bricks(pen: Pen) -> None:
    for row, colour in enumerate((CORAL, GOLD)):
        for column in range(3 - row):
            pen.box(-96 + column * 66, -84 + row * 36, 60, 30, 8, colour)
    pen.disc(34, 20, 19, PINK)
    pen.box(-60, 62, 110, 22, 11, CREAM)


def _round_arrow(pen: Pen) -> None:
    pen.line("M-48 -48 C-6 -90 68 -60 68 0 C68 76 -40 96 -64 24", CREAM, 22)
    head = "M-72 -76 L-72 -24 L-20 -24 Z"
    pen.shape(head, CREAM)
    pen.line(head, CREAM, 12)


def _magnifier(pen: Pen) -> None:
    pen.line("M26 26 L78 78", CREAM, 28)
    pen.disc(-18, -18, 68, CREAM)
    pen.disc(-18, -18, 50, SKY)
    sparkle(pen, -18, -18, 36, GOLD)


def _question_mark(pen: Pen) -> None:
    pen.line("M-46 -38 C-46 -100 50 -100 50 -42 C50 -4 0 -10 0 30", CREAM, 26)
    pen.disc(0, 78, 17, CREAM)


def _parking_sign(pen: Pen) -> None:
    pen.line("M-34 72 L-34 -68 L4 -68 C70 -68 70 18 4 18 L-34 18", CREAM, 26)


def _chequered_flag(pen: Pen) -> None:
    pen.line("M-70 -74 L-70 84", CREAM, 14)
    for row in range(3):
        for column in range(4):
            pen.box(-62 + column * 36, -76 + row * 36, 36, 36, 0, NIGHT if (row + column) % 2 else CREAM)


CARDS = (Card("MOON", "The Moon", VIOLET, curios.smiling_moon),
         Card("FOSSIL", "Ammonite", TEAL, curios.ammonite),
         Card("BEE", "Honeybee", LEAF, lambda pen: curios.bee(pen, 0)),
         Card("COMPASS", "Compass", SKY, lambda pen: curios.compass(pen, 0.5)),
         Card("PLAY", "Breakout", PINK, _bricks),
         Card("PARK", "Parking", SKY, _parking_sign),
         Card("DRIVE", "Drive", LEAF, _chequered_flag),
         Card("HUNT", "Hunt", GOLD, _magnifier),
         Card("QUIZ", "Quiz", VIOLET, _question_mark),
         Card("RESET", "Start again", CORAL, _round_arrow))


def _code(pen: Pen, text: str) -> None:
    code = qrcode.QRCode(error_correction=qrcode.constants.ERROR_CORRECT_H, border=0)
    code.add_data(text)
    modules = code.get_matrix()
    inset = (CARD_WIDTH - len(modules) * MODULE) // 2
    for row, cells in enumerate(modules):
        for column, dark in enumerate(cells):
            if dark:
                x, y = inset + column * MODULE, HEADER_HEIGHT + inset + row * MODULE
                pen.box(x, y, MODULE, MODULE, 0, NIGHT)


def _card(pen: Pen, card: Card) -> None:
    with pen.clipped(rounded(0, 0, CARD_WIDTH, CARD_HEIGHT, 26)):
        pen.fill(WHITE)
        pen.box(0, 0, CARD_WIDTH, HEADER_HEIGHT, 0,
                y_gradient(0, HEADER_HEIGHT, card.colour.lighter(0.3), card.colour))
    pen.disc(64, 60, 46, PANEL.towards(card.colour, 0.2))
    with pen.at(64, 62, 0.34):
        card.emblem(pen)
    pen.text(card.label, 232, 73, 37, NIGHT)
    _code(pen, card.code)


def _sheet(cards: tuple[Card, ...], margin: int) -> cairo.ImageSurface:
    """Wide gaps let a phone zoom in on one code without its neighbours."""
    columns = min(COLUMNS, len(cards))
    rows = len(cards) // columns
    width = columns * (CARD_WIDTH + GAP) - GAP + 2 * margin
    height = rows * (CARD_HEIGHT + GAP) - GAP + 2 * margin
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, width, height)
    pen = Pen(surface)
    pen.fill(y_gradient(0, height, NIGHT, PANEL))
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        with pen.at(margin + column * (CARD_WIDTH + GAP), margin + row * (CARD_HEIGHT + GAP)):
            _card(pen, card)
            if row and column:
                sparkle(pen, -GAP / 2, -GAP / 2, 30, GOLD)
                sparkle(pen, 34 - GAP / 2, -30 - GAP / 2, 12, CREAM)
    return surface


def write(folder: Path) -> None:
    _sheet(CARDS, MARGIN).write_to_png(str(folder / "codes.png"))
    for card in CARDS:
        _sheet((card,), MARGIN // 4).write_to_png(str(folder / f"code-{card.code.lower()}.png"))
