"""The colours that the demo shares with the kiosk's own screens."""

from __future__ import annotations

from typing import NamedTuple

from .easing import mix


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, opacity: float) -> Colour:
        return self._replace(alpha=self.alpha * opacity)

    def towards(self, other: Colour, amount: float) -> Colour:
        return Colour(*(mix(mine, theirs, amount) for mine, theirs in zip(self, other)))

    def lighter(self, amount: float) -> Colour:
        return self.towards(CREAM, amount)

    def darker(self, amount: float) -> Colour:
        """Mixes with night blue: black would dull the colour."""
        return self.towards(NIGHT, amount)


def rgb(code: int) -> Colour:
    return Colour(*(channel / 255 for channel in code.to_bytes(3, "big")))


NIGHT = rgb(0x171433)
PANEL = rgb(0x2A2558)
CREAM = rgb(0xFFF6E5)
GOLD = rgb(0xFFC24B)
CORAL = rgb(0xFF6B6B)
TEAL = rgb(0x2EC4B6)
SKY = rgb(0x5BC0F8)
VIOLET = rgb(0x9B7EDE)
PINK = rgb(0xFF5FA2)
LEAF = rgb(0x8BD450)

WHITE = rgb(0xFFFFFF)
AMBER = rgb(0xE58A2E)
WOOD = rgb(0x9C4F45)
OCEAN = rgb(0x2465B5)
