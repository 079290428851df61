"""Staff need only a USB stick and cards."""

import shutil
import subprocess
import time

import pytest

from support.box import frozen, threads_called
from support.footage import Show, card, ffmpeg
from support.owner import (SHUTDOWN, STATUS, UNDO, cards_of, codes_of, contents, edit_map, media, outcome,
                           visit)
from support.waiting import wait_until


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout


@pytest.fixture
def photos(tmp_path):
    show = Show(tmp_path / "photos")
    show.picture("Bee.png", "yellow")
    return show


def test_the_first_stick_replaces_the_demo_and_gets_its_cards(curio, box, new, old, sticks, webcam, project):
    shutil.rmtree(old.folder)
    shutil.copytree(project / "content/demo", old.folder)
    (new.folder / "content.yaml").unlink()
    ffmpeg("-i", new.folder / "new.mp4", "-c:v", "libx265", "-preset", "ultrafast", "-pix_fmt", "yuv420p10le",
           "-x265-params", "log-level=none", "-color_trc", "arib-std-b67", "-color_primaries", "bt2020",
           "-colorspace", "bt2020nc", new.folder / "sunset.mov")
    sticks.fill("A", new)
    kiosk = box()
    folder, event = visit(kiosk, sticks, "A")
    assert event["message"] == "The new show is in"
    assert ["Copying 1 of 2: new.mp4"] in (line["details"] for line in kiosk.seen("stick", phase="working"))
    wait_until(lambda: kiosk.seen("reload", ok=True), "the new show")

    assert contents(new.folder).items() <= contents(folder).items() and "moon.mp4" not in contents(old.folder)
    assert (folder / "content.yaml").read_bytes() == (old.folder / "content.yaml").read_bytes()
    assert "Sunset" in text_of(folder / "curio-cards.pdf")
    assert time.strftime("%Y-") in (folder / "curio-report.txt").read_text().splitlines()[0]
    code = codes_of(curio, old)["sunset.mov"]
    assert cards_of(curio, old)[code]["play"].startswith("converted/")
    webcam.show(card(code))
    kiosk.wait_for("play", code=code, file="sunset.mov")

    sticks.fill("B", new, key="a guess")
    visit(kiosk, sticks, "B", "waiting")


def test_a_stick_with_no_map_adds_and_stays_one_that_adds(curio, box, old, photos, sticks):
    before = cards_of(curio, old)
    sticks.fill("A", photos, key=STATUS)
    kiosk = box()
    folder, event = visit(kiosk, sticks, "A")
    assert event["details"][0] == "Added: Bee."
    assert "Old lamp" in text_of(folder / "curio-cards.pdf")
    assert "Bee" in (fresh := text_of(folder / "curio-cards-new.pdf")) and "Old lamp" not in fresh

    bee = codes_of(curio, old)["Bee.png"]
    (folder / "key.txt").unlink()
    edit_map(folder, lambda codes: codes[bee].update(label="Honeybee"))
    shutil.copy(photos.picture("Ant.png", "black"), folder)
    assert visit(kiosk, sticks, "A")[1]["details"][:2] == ["Added: Ant.", "Changed: Honeybee (was Bee)."]

    edit_map(folder, lambda codes: codes.pop(bee))
    assert visit(kiosk, sticks, "A")[1]["message"] == "Changed: 1 card stops working"
    shutil.copy(photos.picture("Fly.png", "gray"), folder)
    visit(kiosk, sticks, "A")
    assert before.items() <= cards_of(curio, old).items()
    assert {name for name in codes_of(curio, old) if name.endswith(".png")} == {"Ant.png", "Fly.png"}


def test_the_undo_card_says_what_comes_back_and_acts_when_shown_again(curio, box, new, old, sticks, webcam):
    before = media(old.folder)
    sticks.fill("A", new, key=STATUS)
    kiosk = box()
    sticks.plug("A")
    kiosk.wait_for("stick", phase="done")
    staff = {code for code, item in cards_of(curio, old).items() if "command" in item}
    webcam.show(card(UNDO))
    kiosk.wait_for("screen", name="undo")
    webcam.put_card_away()
    assert media(old.folder) == media(new.folder)
    webcam.show(card(UNDO))
    assert "Old lamp" in " ".join(kiosk.wait_for("stick", phase="done")["details"])
    kiosk.wait_for("reload", ok=True)
    assert media(old.folder) == before and staff <= cards_of(curio, old).keys()
    kiosk.stop()

    kiosk = box()
    assert not kiosk.sees_within(2, "stick"), "the stick that was left in does not redo it"


def test_a_stick_is_imported_once_until_it_changes_or_another_has_been(box, new, old, sticks):
    sticks.fill("A", new, key=STATUS)
    sticks.fill("B", old)
    sticks.plug("A")
    kiosk = box()
    kiosk.wait_for("stick", phase="done")
    kiosk.stop()

    kiosk = box()
    assert not kiosk.sees_within(2, "stick"), "left in over a restart"
    sticks.pull("A")
    time.sleep(1)  # a stick that nobody was told of leaves without an event

    folder, _ = visit(kiosk, sticks, "A", "remark")
    (folder / "notes.txt").write_text("changed")
    (folder / "curio-report.txt").write_text("my own notes")
    visit(kiosk, sticks, "A")
    assert (folder / "curio-report.txt").read_text() == "my own notes"
    assert (folder / "curio-report-2.txt").exists()
    visit(kiosk, sticks, "B")
    visit(kiosk, sticks, "A")
    wait_until(lambda: len(kiosk.seen("reload", ok=True)) >= 2 and "old.mp4" not in media(old.folder),
               "the show")


def test_a_refusal_is_shown_and_written_to_the_stick(box, new, old, sticks):
    new.map("codes: {A: lost.mp4}")
    sticks.fill("A", new, key=STATUS)
    before = contents(old.folder)
    kiosk = box()
    folder = sticks.plug("A") / "curio"
    assert "lost.mp4" in kiosk.wait_for("stick", phase="refused")["details"][0]
    assert "lost.mp4" in (folder / "curio-report.txt").read_text()
    assert contents(old.folder) == before
    sticks.pull("A")
    kiosk.wait_for("play", file="old.mp4")

    sticks.plug("A")
    kiosk.wait_for("stick", phase="refused")
    assert len(list(folder.glob("curio-report*"))) == 1, "the same report is not written twice"


def test_a_stick_that_ends_the_kiosk_every_time_is_given_up(box, new, old, sticks):
    for number in range(3000):
        (new.folder / f"note-{number}.txt").write_text("note")
    sticks.fill("A", new, key=STATUS)
    sticks.plug("A")
    for _ in range(5):
        kiosk = box()
        kiosk.wait_for("stick", phase="working")
        kiosk.process.kill()
        kiosk.wait_for_exit()
    kiosk = box()
    assert "stopped each time" in kiosk.wait_for("stick", phase="refused")["details"][0]
    sticks.pull("A")
    kiosk.wait_for("play", file="old.mp4")


def test_a_read_only_stick_is_imported_and_says_that_it_got_no_report(mounts, box, new, sticks):
    sticks.fill("A", new, key=STATUS)
    stick = sticks.plug("A")
    mounts.mount("--bind", "-o", "ro", stick, stick)
    assert "could not be put on the stick" in " ".join(box().wait_for("stick", phase="done")["details"])


def test_a_stick_that_is_pulled_too_soon_changes_nothing(box, new, old, sticks):
    for number in range(3000):
        (new.folder / f"note-{number}.txt").write_text("note")
    sticks.fill("A", new, key=STATUS)
    before = contents(old.folder)
    kiosk = box()
    worker = wait_until(lambda: threads_called(kiosk.process, "sticks"), "the thread")[:1]
    sticks.plug("A")
    while not old.folder.with_name(".show.importing").exists():
        time.sleep(0.001)
    with frozen(worker):
        sticks.pull("A")
    assert "too soon" in kiosk.wait_for("stick", phase="refused")["message"]
    assert contents(old.folder) == before
    sticks.plug("A")
    kiosk.wait_for("stick", phase="done")


def test_settings_on_a_stick_take_effect_at_once_and_can_ask_for_other_cards(box, old, settings, sticks):
    folder = sticks.fill("A", key=STATUS) / "curio"
    (folder / "settings.yaml").write_text("midi_port: harmonium\npaper: Letter\ncard size: stickers\n")
    folder.rename(folder.with_name("Curio"))
    kiosk = box()
    before = contents(old.folder)
    folder = sticks.plug("A") / "Curio"
    assert outcome(kiosk)["message"] == "The new settings are in"
    kiosk.wait_for("ready")
    kiosk.wait_for("screen", name="stick")
    assert settings.read_text().startswith("volume: 50\nmidi_port: harmonium\n")
    assert contents(old.folder) == before
    assert b"(letter)" in subprocess.run(["pdfinfo", folder / "curio-cards.pdf"], capture_output=True).stdout
    kiosk.stop()


def test_a_box_whose_data_disk_is_gone_says_so_and_refuses(curio, mounts, systemd, box, new, old, sticks,
                                                           tmp_path):
    mounts.disk(tmp_path / "memory", megabytes=50)
    sticks.fill("A", new, key=STATUS)
    before = contents(old.folder)
    kiosk = box("--state", tmp_path / "memory/state")
    assert "cannot save" in visit(kiosk, sticks, "A", "refused")[1]["message"]
    assert "data disk" in kiosk.seen("fault", part="store")[0]["message"]
    assert contents(old.folder) == before


def test_the_shutdown_card_must_be_shown_twice(box, webcam):
    kiosk = box()
    webcam.show(card(SHUTDOWN))
    kiosk.wait_for("screen", name="shutdown")
    webcam.put_card_away()
    assert kiosk.process.poll() is None
    webcam.show(card(SHUTDOWN))
    assert kiosk.wait_for_exit() == 3


def test_the_status_card_sounds_a_test_tone(curio, old, webcam, screen, recording):
    webcam.show(card(STATUS))
    curio.start(old, camera=webcam, screen=screen).wait_for("screen", name="status")
    start = recording.length()
    assert abs(recording.between(start + 2.5, start + 5)).max() > 0.01


def test_the_demo_has_no_card_that_could_harm_a_box(curio, project):
    assert not {"export", "shutdown", "calibrate", "undo"} & codes_of(curio, project / "content/demo").keys()
