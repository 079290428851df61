"""Whatever breaks, the show goes on, staff are told, and it mends when the part comes back.

How soon it mends is a figure for the docs: on a busy machine a limit would only make these tests flaky.
"""

import json
import os
import sqlite3
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from support.box import frozen, threads_called
from support.footage import card
from support.sound import AUDIBLE, Recording
from support.waiting import wait_until


@pytest.fixture
def looping_show(show):
    show.clip("idle.mp4", "blue", hertz=440)
    show.clip("a.mp4", "red")
    show.map("""
        idle: idle.mp4
        codes: {A: a.mp4, B: a.mp4, PLAY: {game: breakout}}
    """)
    return show


@pytest.fixture
def absent_screen():
    """A display with no X server, far above the numbers that servers pick for themselves."""
    return SimpleNamespace(display=f":{10_000 + os.getpid() % 40_000}")


def plays_on(kiosk):
    for _ in range(2):
        kiosk.wait_for("play", role="idle")


def counted_plays(database):
    """The codes that have been counted."""
    with suppress(OSError, sqlite3.Error), closing(sqlite3.connect(database)) as store:
        return {name for name, in store.execute("SELECT name FROM counts")}
    return set()


def test_a_camera_that_is_missing_or_unplugged_scans_again_on_return(curio, looping_show, webcam):
    kiosk = curio.start(looping_show, camera=webcam)
    for code in "AB":
        kiosk.wait_for("fault", part="camera")
        plays_on(kiosk)
        webcam.show(card(code))
        kiosk.wait_for("recovered", part="camera")
        kiosk.wait_for("play", code=code)
        webcam.unplug()
    kiosk.stop()


def test_a_frozen_camera_is_opened_again(curio, looping_show, webcam):
    webcam.show(card("A"))
    kiosk = curio.start(looping_show, camera=webcam)
    kiosk.wait_for("play", code="A")
    with frozen(threads_called(kiosk.process, ("multifilesrc", "rawvideoparse"))):
        kiosk.wait_for("fault", part="camera")
        plays_on(kiosk)
    webcam.show(card("B"))
    kiosk.wait_for("recovered", part="camera")
    kiosk.wait_for("play", code="B")


def test_sound_comes_when_a_device_is_added_or_put_back(curio, looping_show, screen, tmp_path):
    device = tmp_path / "card/mix.f32"
    curio.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
    kiosk = curio.start(looping_show, screen=screen)
    kiosk.wait_for("fault", part="audio")
    plays_on(kiosk)

    pulled = threading.Event()

    def listen():
        with device.open("rb", buffering=0) as sound:
            while not pulled.is_set() and sound.read(65536):
                pass
            device.unlink()
            device.parent.rmdir()

    (tmp_path / "new").mkdir()
    os.mkfifo(tmp_path / "new/mix.f32")
    (tmp_path / "new").rename(device.parent)
    threading.Thread(target=listen, daemon=True).start()
    kiosk.wait_for("recovered", part="audio")

    pulled.set()
    kiosk.wait_for("fault", part="audio")
    plays_on(kiosk)
    device.parent.mkdir()
    kiosk.wait_for("recovered", part="audio")
    assert abs(Recording(device).between(0, 1.5)).max() > AUDIBLE
    assert not kiosk.seen("fault", part="clip")


def test_a_replugged_instrument_is_played_again(curio, looping_show, instrument, webcam):
    instrument.offer_port("Old piano")
    curio.settings("midi_port: old piano")
    webcam.show(card("A"))
    kiosk = curio.start(looping_show, camera=webcam)
    wait_until(lambda: instrument.played, "the chime")

    instrument.unplug()
    kiosk.wait_for("fault", part="midi")
    instrument.offer_port("Old piano")
    kiosk.wait_for("recovered", part="midi")
    before = len(instrument.played)
    webcam.show(card("PLAY"))
    wait_until(lambda: len(instrument.played) > before + 4, "the title tune")


def test_a_clip_whose_decoder_hangs_gives_way_to_the_next(curio, show, webcam):
    show.clip("long.mp4", "red", seconds=120)
    show.clip("a.mp4", "blue")
    show.map("{intro: long.mp4, codes: {A: a.mp4}}")
    webcam.show()
    kiosk = curio.start(show, camera=webcam)
    kiosk.wait_for("play", role="intro")

    with frozen(threads_called(kiosk.process, "clip pictures")):
        assert "long.mp4" in kiosk.wait_for("fault", part="clip")["message"]
        kiosk.wait_for("screen", name="idle")
    webcam.show(card("A"))
    kiosk.wait_for("play", code="A")
    kiosk.wait_for("recovered", part="clip")


def test_a_service_waits_for_a_screen(curio, looping_show, systemd, absent_screen, screen_of):
    kiosk = curio.start(looping_show, screen=absent_screen)
    kiosk.wait_for("fault", part="display")
    assert systemd.hears("WATCHDOG=1") and systemd.heard("READY=1")

    screen = screen_of(640, 360, absent_screen.display)
    kiosk.wait_for("recovered", part="display")
    screen.wait_for_colour("blue")
    kiosk.stop()
    assert len(kiosk.seen("fault", part="display")) == 1


def test_a_service_that_waits_for_a_screen_can_be_stopped(curio, looping_show, systemd, absent_screen):
    kiosk = curio.start(looping_show, screen=absent_screen)
    kiosk.wait_for("fault", part="display")
    kiosk.process.terminate()
    assert kiosk.wait_for_exit() == 0


def test_a_screen_that_is_switched_off_and_on_is_set_up_afresh(curio, looping_show, systemd, mounts, screen,
                                                               tmp_path):
    status = tmp_path / "class/drm/card0-HDMI-A-1/status"
    status.parent.mkdir(parents=True)
    status.write_text("connected\n")
    mounts.mount("--bind", tmp_path / "class", "/sys/class")
    kiosk = curio.start(looping_show, screen=screen)
    plays_on(kiosk)

    status.write_text("disconnected\n")
    kiosk.wait_for("fault", part="display")
    plays_on(kiosk)
    status.write_text("connected\n")
    kiosk.wait_for("recovered", part="display")
    kiosk.wait_for("ready")
    screen.wait_for_colour("blue")
    kiosk.stop()


@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_play_and_counting_go_on_without_a_disk(curio, looping_show, mounts, webcam, tmp_path, trouble):
    state = mounts.disk(tmp_path / "state", megabytes=1)
    if trouble == "full":
        with suppress(OSError), (state / "ballast").open("wb", buffering=0) as ballast:
            while True:
                ballast.write(bytes(4096))
    else:
        mounts.mount("-o", "remount,bind,ro", tmp_path / "state")
    webcam.show()
    kiosk = curio.start(looping_show, "--state", tmp_path / "state", camera=webcam)
    kiosk.wait_for("fault", part="store")
    webcam.show(card("A"))
    kiosk.wait_for("play", code="A")
    plays_on(kiosk)

    if trouble == "full":
        (state / "ballast").unlink()
    else:
        mounts.mount("-o", "remount,bind,rw", tmp_path / "state")
    kiosk.wait_for("recovered", part="store")
    kiosk.stop()
    for file in state.glob("curio.db*"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    assert counted_plays(tmp_path / "curio.db") == {"A"}


def test_a_damaged_database_is_set_aside(curio, looping_show, tmp_path):
    wreck = b"not a database " * 1000
    (tmp_path / "curio.db").write_bytes(wreck)
    kiosk = curio.start(looping_show, "--state", tmp_path)
    kiosk.wait_for("fault", part="store")
    kiosk.wait_for("recovered", part="store")
    plays_on(kiosk)
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*.db")] == [wreck]


def test_a_database_from_a_newer_release_is_left_untouched(curio, looping_show, webcam, tmp_path):
    with closing(sqlite3.connect(tmp_path / "curio.db")) as store:
        store.executescript("CREATE TABLE wonders(name); PRAGMA user_version = 999")
    before = (tmp_path / "curio.db").read_bytes()
    webcam.show()
    kiosk = curio.start(looping_show, "--state", tmp_path, camera=webcam)
    assert "newer" in kiosk.wait_for("fault", part="store")["message"]
    webcam.show(card("A"))
    kiosk.wait_for("play", code="A")
    kiosk.stop()
    assert (tmp_path / "curio.db").read_bytes() == before


def test_the_watchdog_goes_hungry_while_the_loop_or_any_worker_hangs(curio, show, systemd, webcam, sticks,
                                                                     screen):
    show.map("")
    webcam.show()
    kiosk = curio.start(show, "--sticks", sticks.mounts, camera=webcam, screen=screen)
    kiosk.wait_for("ready")
    assert systemd.hears("WATCHDOG=1") and systemd.heard("READY=1")
    wait_until(lambda: threads_called(kiosk.process, "sticks"), "the last thread to start")

    for worker in ("loop", "camera", "ball tracker", "code scanner", "store", "show watch", "sticks",
                   "sound card", "mix clock", "midi"):
        threads = [kiosk.process.pid] if worker == "loop" else threads_called(kiosk.process, worker)
        with frozen([threads[0]]):
            wait_until(lambda: not systemd.hears("WATCHDOG=1", seconds=1), f"the hang of {worker} to show")
        assert systemd.hears("WATCHDOG=1")
    assert "the store thread has hung" in kiosk.log


def test_the_log_that_is_kept_has_a_bounded_size(curio, show, tmp_path):
    show.map("codes:\n" + "".join(f"  C{n}: {{command: {'x' * 300}}}\n" for n in range(100)))
    state = tmp_path / "state"
    state.mkdir()
    (state / "curio.1.log").write_text("the oldest line\n")
    (state / "curio.log").write_text("an old line\n" * 83_000)
    curio("run", show, "--state", state, "--headless", "--camera", "none", "--for", 0.1)

    logs = {file.name: file.read_text() for file in state.glob("*.log")}
    assert logs.keys() == {"curio.log", "curio.1.log"}
    assert all(0 < len(text) <= 1_000_000 and "the oldest line" not in text for text in logs.values())


def test_the_doctor_finds_a_working_kiosk_well(curio, webcam, screen):
    webcam.show()
    curio.env["DISPLAY"] = screen.display
    result = curio("doctor", "--camera", webcam, "--json")
    findings = json.loads(result.stdout)["findings"]
    assert result.returncode == 0
    assert findings.keys() == {"camera", "screen", "sound", "midi", "disk", "clips"}
    assert "320 × 240" in findings["camera"]["text"] and "pictures a second" in findings["camera"]["text"]
    assert findings["sound"]["level"] == findings["clips"]["level"] == "good"


def test_the_doctor_says_what_is_missing_and_what_went_wrong_lately(curio, show):
    show.map("codes: {A: lost.mp4}")
    curio("run", show, "--headless", "--camera", "none", "--for", 0.1)
    curio.settings("{sound_device: gramophone, camera: pinhole}")
    result = curio("doctor")
    assert result.returncode == 1
    for words in ("gramophone", "pinhole", "No screen", "lost.mp4"):
        assert words in result.stdout
