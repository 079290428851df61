"""scripts/run stands in for a missing screen or webcam, and leaves alone what the user chose."""

import json
import shutil
import subprocess

import pytest
from PIL import Image

from support.waiting import TIMEOUT


@pytest.fixture
def checkout(project, binary, tmp_path):
    """The real script and binary, with a scripts/build that has nothing to do."""
    folder = tmp_path / "a checkout"
    (folder / "scripts").mkdir(parents=True)
    (folder / "build").mkdir()
    shutil.copy(project / "scripts/run", folder / "scripts")
    (folder / "scripts/build").symlink_to(shutil.which("true"))
    (folder / "build/curio").symlink_to(binary)
    return folder


@pytest.fixture
def run(curio, checkout):
    """Returns what was said on standard error, and the events."""
    def run_script(*arguments, **env):
        result = subprocess.run([checkout / "scripts/run", *map(str, arguments), "--events", "-"],
                                env={**curio.env, **env}, cwd=curio.home, stdin=subprocess.DEVNULL,
                                capture_output=True, text=True, timeout=TIMEOUT)
        assert result.returncode == 0, result.stderr
        return result.stderr, [json.loads(line) for line in result.stdout.splitlines()]

    return run_script


def test_with_no_display_the_bot_visits_and_a_screenshot_is_left(run, checkout, show):
    show.clip("item.mp4", "red")
    show.map("codes: {ITEM: item.mp4}")
    said, events = run(show, "--for=5")
    assert "no display" in said and str(checkout / "build/screenshot.png") in said
    assert "ITEM" in [event.get("text") for event in events]
    assert Image.open(checkout / "build/screenshot.png").getbbox()


def test_with_no_webcam_the_sim_camera_is_used_in_a_window_and_explained(run, curio, show, screen_of):
    if curio("cameras").returncode == 0:
        pytest.skip("this machine has a webcam")
    show.clip("idle.mp4", "yellow", seconds=30)
    show.map("idle: idle.mp4")
    said, events = run(show, "--for", 2, "--screenshot", "last.png", DISPLAY=screen_of(1400, 900).display)
    assert "no webcam" in said
    assert events[-1]["frames"]["captured"] > 0
    picture = Image.open(curio.home / "last.png")
    assert picture.size == (1280, 720)
    top = picture.crop((0, 0, 1280, 100))
    assert len(top.getcolors(1 << 24)) > 50, "instructions are written along the top of the plain clip"


@pytest.mark.parametrize("where", ["option", "settings"])
def test_a_camera_that_the_user_chose_is_kept(run, curio, screen, where):
    curio.settings("camera: none" if where == "settings" else "")
    options = ["--camera", "none"] if where == "option" else []
    said, events = run(*options, "--for", 0.5, "--window", "320x180", DISPLAY=screen.display)
    assert "no webcam" not in said
    assert events[-1]["frames"]["captured"] == 0


def test_edit_starts_a_kiosk_and_its_editor_on_a_copy_of_the_demo(run, checkout, project):
    for name in "content", "config":
        (checkout / name).symlink_to(project / name)
    said, events = run("--edit", "--for", 3)
    assert "http://127.0.0.1:" in said
    assert "open" in [event["phase"] for event in events if event["event"] == "editor"]
    assert (checkout / "build/my-demo/.show.draft").exists()
