"""Exit status is 0 when fine, 1 for bad input and 2 for wrong usage. Only results go to standard output."""

import json

import pytest
from PIL import Image, ImageDraw

from support.footage import camera_film, card


@pytest.mark.parametrize("command", [
    "", "dance", "check", "scan", "track", "run --loudly", "run --window big", "run --for soon",
    "run --ball plaid", "run --game chess", "track a.mp4 --sample 1,2",
    "track a.mp4 --ball red --sample 0,1,1,1"])
def test_wrong_usage(curio, command):
    result = curio(*command.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr


@pytest.mark.parametrize("command", ["--help", "--version", "run --help", "check --help"])
def test_help(curio, command):
    result = curio(*command.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert "curio" in result.stdout


@pytest.mark.parametrize("command", ["check absent", "scan absent.png", "track absent.mp4",
                                     "run --headless --camera none --events absent/events.jsonl"])
def test_a_file_that_is_not_there_is_named(curio, command):
    result = curio(*command.split())
    assert result.returncode == 1
    assert "absent" in result.stdout + result.stderr


def test_run_with_no_screen_says_what_to_do(curio):
    curio.env["SDL_VIDEODRIVER"] = "x11"  # or SDL might take over this machine's console
    result = curio("run", "--camera", "none")
    assert result.returncode == 1
    assert "--headless" in result.stderr


def test_the_demo_passes_its_check(curio, project):
    result = curio("check", project / "content/demo", "--json")
    assert result.returncode == 0
    assert json.loads(result.stdout)["problems"] == []


def test_check_gives_the_place_of_a_mistake_and_keeps_the_rest(curio, show):
    show.clip("moon.mp4", "white")
    show.map("""
        codes:
          007: moon.mp4
          SUN: sun.mp4
        """)
    result = curio("check", show, "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["ok"], report["codes"]) == (1, False, {"007": {"play": "moon.mp4"}})
    assert [(problem["level"], problem["line"]) for problem in report["problems"]] == [("error", 3)]


def test_scan_reads_the_good_files_among_the_bad(curio, tmp_path):
    card("MOON").save(tmp_path / "good.png")
    (tmp_path / "bad.png").write_text("no picture")
    assert curio("scan", tmp_path / "good.png").returncode == 0

    result = curio("scan", "--json", tmp_path / "bad.png", tmp_path / "good.png")
    assert result.returncode == 1 and "bad.png" in result.stderr
    assert [code["text"] for code in json.loads(result.stdout)["codes"]] == ["MOON"]


@pytest.mark.parametrize("ball", ["--ball green", "--sample 0,200,300,40"])
def test_track_finds_a_ball_by_its_colour_or_from_a_sample(curio, tmp_path, ball):
    picture = Image.new("RGB", (640, 480), "gray")
    ImageDraw.Draw(picture).ellipse((160, 260, 240, 340), fill="#30c040")
    result = curio("track", camera_film(tmp_path / "ball.mp4", (picture, 1)), *ball.split(), "--json")
    assert result.returncode == 0
    last = json.loads(result.stdout.splitlines()[-1])
    assert (last["x"], last["y"], last["r"]) == pytest.approx((200, 300, 40), abs=3)
