"""Staff teach the kiosk a new ball and a reach, and it keeps them."""

import colorsys

import pytest
from PIL import Image, ImageColor, ImageDraw

from support.footage import CAMERA_SIZE, camera_film, card
from support.waiting import wait_until

BLUE = "#2050d0"
PINK = "#f0468c"


def holding(colour, x, y):
    """The camera's picture of a ball that is at `x`, `y` (0 to 1) in the mirror."""
    picture = Image.new("RGB", CAMERA_SIZE, "#b8b4ac")
    x, y = (1 - x) * picture.width, y * picture.height
    ImageDraw.Draw(picture).ellipse((x - 32, y - 32, x + 32, y + 32), fill=colour)
    return picture


def hue_of(colour):
    return colorsys.rgb_to_hsv(*ImageColor.getrgb(colour))[0]


def steering_with(curio, show, colour, *options):
    """Where a ball at 0.4, 0.5 steers after a restart, or None if it is not seen."""
    picture = show.folder.parent / "ball.png"
    holding(colour, 0.4, 0.5).save(picture)
    kiosk = curio.start(show, "--game", "breakout", *options, camera=picture)
    began = kiosk.wait_for("steer")["t"]
    steer = kiosk.wait_for("steer", where=lambda line: "x" in line or line["t"] > began + 2)
    assert kiosk.stop()["frames"]["tracked"] > 0
    return steer.get("x")


def test_a_card_calibrates_a_ball_of_another_colour_until_the_settings_name_a_new_one(curio, show, tmp_path):
    show.map("codes: {SET-UP: {command: calibrate}}")
    sides = ((0.3, 0.5), (0.9, 0.5), (0.5, 0.25), (0.5, 0.7))
    film = camera_film(tmp_path / "staff.mp4", (card("SET-UP"), 1.5), (holding(BLUE, 0.52, 0.47), 5),
                       *((holding(BLUE, *side), 3) for side in sides))

    kiosk = curio.start(show, camera=film)
    kiosk.wait_for("screen", name="calibrate")
    result = kiosk.wait_for("calibrated")
    kiosk.stop()
    assert hue_of(result["ball"]) == pytest.approx(hue_of(BLUE), abs=0.02)
    assert [result[side] for side in ("left", "right", "top", "bottom")] == \
        pytest.approx([0.32, 0.88, 0.27, 0.68], abs=0.01)

    within_reach = pytest.approx((0.4 - 0.32) / (0.88 - 0.32), abs=0.02)
    assert steering_with(curio, show, BLUE) == within_reach
    assert steering_with(curio, show, PINK) is None
    assert steering_with(curio, show, PINK, "--ball", "pink") == within_reach, "a flag wins"

    curio.settings("ball: pink")
    assert steering_with(curio, show, PINK) == within_reach, "so does a later setting, and the reach stays"
    curio.settings("")
    assert steering_with(curio, show, BLUE) is None, "the old colour does not come back"


def test_a_second_ball_is_calibrated_until_the_settings_name_a_new_one(curio, show, tmp_path):
    show.map("codes: {SET-UP: {command: calibrate}}")
    curio.settings("second_ball: green")
    sides = ((0.3, 0.5), (0.9, 0.5), (0.5, 0.25), (0.5, 0.7))
    film = camera_film(tmp_path / "staff.mp4", (card("SET-UP"), 1.5), (holding(PINK, 0.52, 0.47), 5),
                       *((holding(PINK, *side), 3) for side in sides), (holding(BLUE, 0.52, 0.47), 5))
    kiosk = curio.start(show, camera=film)
    kiosk.wait_for("calibrated")
    result = kiosk.wait_for("calibrated", where=lambda line: "second_ball" in line)
    kiosk.stop()
    assert [hue_of(result[key]) for key in ("ball", "second_ball")] == \
        pytest.approx([hue_of(PINK), hue_of(BLUE)], abs=0.02)

    def second_player_steers(colour):
        holding(colour, 0.4, 0.5).save(tmp_path / "ball.png")
        kiosk = curio.start(show, "--game", "breakout", camera=tmp_path / "ball.png")
        began = kiosk.wait_for("steer")["t"]
        steer = kiosk.wait_for("steer", where=lambda line: "x" in line or line["t"] > began + 2)
        kiosk.stop()
        return "x" in steer and steer["player"] == 2

    assert second_player_steers(BLUE)
    curio.settings("second_ball: yellow")
    assert not second_player_steers(BLUE)


def test_the_c_key_starts_a_calibration_which_the_bot_gets_through(curio, show, screen):
    show.map("games: []")
    kiosk = curio.start(show, "--ball", "blue", camera="bot", screen=screen)
    kiosk.wait_for("ready")

    def press_c():
        screen.point_at(0.5, 0.5)
        screen.press("c")
        return kiosk.sees_within(3, "screen", name="calibrate")

    wait_until(press_c, "the key to be taken")
    result = kiosk.wait_for("calibrated")
    assert result["left"] < 0.3 and result["right"] > 0.7 and result["top"] < 0.3 and result["bottom"] > 0.7
    kiosk.wait_for("screen", name="idle")
    kiosk.stop()
    assert steering_with(curio, show, BLUE) is not None
