"""The picture fills the screen, and the kiosk stops cleanly."""

import signal

import pytest
from PIL import Image

from support.screen import is_colour, pixel_at


@pytest.fixture
def plain_show(show):
    """An intro of one bright colour, over which nothing is drawn."""
    show.clip("intro.mp4", "yellow", seconds=100)
    show.map("intro: intro.mp4")
    return show


def box_of(picture, colour):
    """Left, top, right and bottom of the area in this colour."""
    mask = Image.new("1", picture.size)
    mask.putdata([is_colour(pixel, colour) for pixel in picture.getdata()])
    return mask.getbbox()


@pytest.mark.parametrize("size, clip_box", [((640, 360), (0, 0, 640, 360)),
                                            ((640, 480), (0, 60, 640, 420)),
                                            ((320, 568), (0, 194, 320, 374))], ids=["16:9", "4:3", "upright"])
def test_a_clip_fills_a_screen_with_no_window_manager_undimmed_and_undistorted(curio, plain_show, screen_of,
                                                                               size, clip_box):
    screen = screen_of(*size)
    kiosk = curio.start(plain_show, screen=screen)
    kiosk.wait_for("play", role="intro")
    screen.wait_for_colour("yellow", at=(0.5, 0.5))
    assert box_of(screen.wait_until_still(), "yellow") == pytest.approx(clip_box, abs=2)
    geometry = screen.xdotool("search", "--name", "Curio", "getwindowgeometry")
    assert "Position: 0,0" in geometry and "Geometry: {}x{}".format(*size) in geometry
    kiosk.stop()


def test_a_window_has_the_size_that_was_asked_for(curio, plain_show, screen):
    curio.start(plain_show, "--window", "320x180", screen=screen).wait_for("play", role="intro")
    screen.wait_for_colour("yellow", at=(0.5, 0.5))
    left, top, right, bottom = box_of(screen.wait_until_still(), "yellow")
    assert (right - left, bottom - top) == (320, 180)


def test_escape_stops_it(curio, plain_show, screen):
    kiosk = curio.start(plain_show, camera="sim", screen=screen)
    kiosk.wait_for("ready")
    screen.press("Escape")
    assert kiosk.wait_for_exit() == 0
    assert kiosk.events[-1]["event"] == "summary"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
@pytest.mark.parametrize("headless", [False, True], ids=["on screen", "headless"])
def test_a_signal_stops_it_and_the_last_picture_is_saved(curio, plain_show, screen, tmp_path, how, headless):
    last = tmp_path / "last.png"
    kiosk = curio.start(plain_show, "--screenshot", last, screen=None if headless else screen)
    kiosk.wait_for("play", role="intro")
    assert kiosk.stop(how)["frames"]["shown"] > 0
    assert Image.open(last).size == ((1280, 720) if headless else screen.size)


def test_the_summary_does_not_count_the_memory_of_whatever_started_the_kiosk(curio, plain_show):
    ballast = b"x" * 2 ** 29
    summary = curio.start(plain_show, "--for", 0.1).wait_for("summary")
    assert 0 < summary["peak_memory_mb"] < len(ballast) >> 20


def test_it_stops_by_itself_when_given_a_time(curio, plain_show, tmp_path):
    kiosk = curio.start(plain_show, "--for", 1, "--screenshot", tmp_path / "last.png")
    assert kiosk.wait_for_exit() == 0
    assert kiosk.wait_for("summary")["seconds"] >= 1
    assert is_colour(pixel_at(Image.open(tmp_path / "last.png"), 0.5, 0.5), "yellow")


def test_a_box_with_no_camera_reports_it_and_simulates_nothing(curio, plain_show):
    if curio("cameras").returncode == 0:
        pytest.skip("this machine has a webcam")
    kiosk = curio.start(plain_show, camera="auto")
    kiosk.wait_for("fault", part="camera")
    assert kiosk.stop()["frames"]["captured"] == 0
