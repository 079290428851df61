"""The bot drives through the real tracker, and a keyboard does without one."""

import pytest


@pytest.mark.parametrize("game", ["parking", "drive"])
def test_the_bot_parks_cleanly_and_laps_through_every_gate(curio, show, game):
    show.map("games: []")
    kiosk = curio.start(show, "--game", game, "--window", "320x180", camera="bot")
    level = kiosk.wait_for("game", name=game, phase="level", timeout=180)
    assert level["success"] and level["seconds"] > 5


def test_the_keyboard_chooses_a_game_and_steers_it(curio, show, screen):
    show.map("games: [breakout, drive]")
    kiosk = curio.start(show, screen=screen)
    kiosk.wait_for("screen", name="idle")
    screen.point_at(0.5, 0.5)
    screen.press("Return")
    kiosk.wait_for("screen", name="chooser")
    screen.press("Right")
    screen.press("Return")
    kiosk.wait_for("screen", name="courses")
    screen.press("space")
    kiosk.wait_for("game", name="drive", phase="start")
    with screen.holding("Up"):
        kiosk.wait_for("steer", x=0.5, y=0)
    screen.press("r")
    kiosk.wait_for("game", name="drive", phase="start")
