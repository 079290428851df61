"""Staff need only a USB stick and cards, and `curio import` is the same code."""

import csv
import json
import os
import random
import shutil
import subprocess
import time

import pytest

from support.box import frozen, threads_called
from support.footage import Show, card, ffmpeg
from support.waiting import wait_until


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def codes_of(curio, show):
    """Each code, by the file that it plays or the command that it gives."""
    codes = json.loads(curio("check", show, "--json").stdout)["codes"]
    return {item.get("play") or item.get("command") or item["game"]: code for code, item in codes.items()}


@pytest.fixture
def old(tmp_path):
    """The show that is on the box."""
    (tmp_path / "box").mkdir()
    show = Show(tmp_path / "box/show")
    show.clip("old.mp4", "blue")
    show.map("""
        idle: old.mp4
        codes:
          OLD: old.mp4
          STATUS: {command: status}
          EXPORT: {command: export}
          SHUTDOWN: {command: shutdown}
    """)
    return show


@pytest.fixture
def new(show):
    show.clip("new.mp4", "red")
    show.map("{idle: new.mp4, codes: {NEW: new.mp4}}")
    return show


@pytest.fixture
def settings(old):
    (old.folder.parent / "settings.yaml").write_text("volume: 50\n")
    return old.folder.parent / "settings.yaml"


@pytest.fixture
def box(curio, old, sticks, settings, webcam):
    """`box()` starts the kiosk as a box does."""
    def start():
        webcam.show()
        kiosk = curio.start(old, "--sticks", sticks.mounts, "--settings", settings, camera=webcam)
        kiosk.wait_for("ready")
        return kiosk

    return start


def refusal(curio, new, old, *options):
    """What an import says, after checking that it failed and changed nothing."""
    before = contents(old.folder.parent)
    result = curio("import", new, old, *options)
    assert result.returncode == 1
    assert contents(old.folder.parent) == before
    return result.stdout


def test_an_import_replaces_the_whole_show_and_leaves_litter_behind(curio, new, old):
    wanted = contents(new.folder)
    for litter in (".DS_Store", "._new.mp4", "Thumbs.db", "curio-report-2.txt"):
        (new.folder / litter).write_text("litter")
    assert curio("import", new, old).returncode == 0
    assert contents(old.folder) == wanted
    assert os.listdir(old.folder.parent) == ["show"]


def test_an_import_can_make_a_new_folder_from_a_whole_stick(curio, new, sticks, tmp_path):
    assert curio("import", sticks.fill("A", new), tmp_path / "fresh/show/").returncode == 0
    assert contents(tmp_path / "fresh/show") == contents(new.folder)


def test_a_folder_that_is_not_a_show_is_never_replaced(curio, new, old):
    (old.folder / "content.yaml").rename(old.folder / "thesis.txt")
    assert "not a show" in refusal(curio, new, old)


def test_a_show_is_not_imported_from_inside_itself_or_from_nothing(curio, new, old, tmp_path):
    assert "separate folders" in refusal(curio, shutil.copytree(new.folder, old.folder / "next"), old)
    assert "cannot be read" in refusal(curio, tmp_path / "absent", old)
    assert "holds no show" in refusal(curio, Show(tmp_path / "empty"), old)


def test_every_mistake_is_given_at_once(curio, new, old):
    (new.folder / "broken.mp4").write_bytes(b"not a video" * 100)
    new.map("codes: {A: lost.mp4, B: broken.mp4}")
    said = refusal(curio, new, old)
    assert "lost.mp4" in said and "broken.mp4" in said


def test_a_refusal_does_not_blame_what_would_have_been_converted(curio, new, old, tmp_path):
    card("any").convert("RGB").save(tmp_path / "photo.png")
    subprocess.run(["heif-enc", tmp_path / "photo.png", "-o", new.folder / "photo.HEIC"], check=True)
    new.map("codes: {A: lost.mp4, B: photo.HEIC}")
    said = refusal(curio, new, old)
    assert "lost.mp4" in said and "HEIC" not in said


def test_a_refusal_cites_no_map_when_none_was_brought(curio, new, old):
    (new.folder / "content.yaml").unlink()
    (new.folder / "broken.mp4").write_bytes(b"not a video" * 100)
    said = refusal(curio, new, old)
    assert "broken.mp4" in said and "content.yaml" not in said


def test_the_report_says_what_went_with_the_old_show(curio, new, old):
    new.map("{idle: new.mp4, codes: {STATUS: {command: status}}}")
    said = curio("import", new, old).stdout
    assert "EXPORT: export" in said and "STATUS: status" not in said.split("The cards:")[0]
    assert "Removed with the old show: old.mp4" in said and "new.mp4: plays while waiting" in said


@pytest.mark.parametrize("entry", ["A: ../../outside.mp4", "A: {outside}.mp4",
                                   "A: {{play: new.mp4, captions: {outside}.srt}}"])
def test_a_path_that_leads_out_of_the_show_is_refused(curio, new, old, tmp_path, entry):
    shutil.copy(new.folder / "new.mp4", tmp_path / "outside.mp4")
    (tmp_path / "outside.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nPrivate\n")
    new.map("codes:\n  " + entry.format(outside=tmp_path / "outside"))
    assert "outside the show" in refusal(curio, new, old)


def test_links_that_lead_out_and_pipes_are_refused(curio, new, old):
    (new.folder / "file.mp4").symlink_to(old.folder / "old.mp4")
    (new.folder / "folder").symlink_to("..")
    os.mkfifo(new.folder / "pipe.mp4")
    said = refusal(curio, new, old)
    assert "file.mp4: this is a link" in said and "folder: this is a link" in said and "pipe.mp4" in said


def test_a_link_within_the_show_becomes_a_file(curio, new, old):
    (new.folder / "again.mp4").symlink_to(new.folder / "new.mp4")
    assert curio("import", new, old).returncode == 0
    assert not (old.folder / "again.mp4").is_symlink()
    assert (old.folder / "again.mp4").read_bytes() == (new.folder / "new.mp4").read_bytes()


@pytest.mark.parametrize("playlist", [
    "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nfile://{}\n#EXT-X-ENDLIST\n",
    "ffconcat version 1.0\nfile '{}'\n"], ids=["hls", "concat"])
def test_media_that_refer_to_other_files_are_not_followed(curio, new, old, tmp_path, playlist):
    ffmpeg("-i", new.folder / "new.mp4", "-c", "copy", tmp_path / "outside.ts")
    (new.folder / "new.mp4").write_text(playlist.format(tmp_path / "outside.ts"))
    assert "new.mp4" in refusal(curio, new, old)


@pytest.mark.parametrize("camera", ["gst:videotestsrc", "/dev/video0/../../tmp/film.mp4"])
def test_a_stick_cannot_set_a_pipeline_or_a_file_as_the_camera(curio, new, old, settings, camera):
    (new.folder / "settings.yaml").write_text(f"camera: {camera}")
    assert "cannot set a gst: pipeline" in refusal(curio, new, old, "--settings", settings)


def test_a_key_keeps_strangers_out(curio, new, old, settings):
    settings.write_text("stick_key: blue-heron")
    assert "key.txt" in refusal(curio, new, old, "--settings", settings)
    (new.folder / "settings.yaml").write_text("stick_key: my-own")
    assert "blue-heron" not in refusal(curio, new, old, "--settings", settings)

    (new.folder / "key.txt").write_text("\ufeffblue-heron\r\n")
    assert curio("import", new, old, "--settings", settings).returncode == 0
    assert contents(old.folder).keys() == {"content.yaml", "new.mp4"}
    assert settings.read_text() == "stick_key: my-own"


def test_too_little_space_is_refused_before_copying(curio, new, mounts, tmp_path):
    disk = mounts.disk(tmp_path / "disk", megabytes=20)
    with (new.folder / "notes.bin").open("wb") as large:
        large.truncate(30_000_000)
    result = curio("import", new, tmp_path / "disk/show")
    assert result.returncode == 1 and "too little space" in result.stdout
    assert not os.listdir(disk)


def test_a_kill_at_any_moment_leaves_the_whole_old_show_or_the_whole_new_one(curio, new, old, tmp_path):
    for show in (old, new):
        for number in range(150):
            (show.folder / f"note-{number}.txt").write_text(f"{show} {number}" * 200)
    shows = [shutil.copytree(old.folder, tmp_path / "spare"), new.folder]
    wholes = [contents(folder) for folder in shows]
    staging = old.folder.with_name(".show.importing")
    marker = staging / "left-by-the-last-kill"
    chance = random.Random(1)
    swaps = 0
    for turn in range(18):
        staging.mkdir(exist_ok=True)
        marker.touch()
        other = 1 - wholes.index(contents(old.folder))
        before = old.folder.stat().st_ino
        with subprocess.Popen([curio.binary, "import", shows[other], old.folder], env=curio.env,
                              stdout=subprocess.DEVNULL) as process:
            # In turn: while it clears up and copies, while it checks and saves, and just after the swap.
            moment = [lambda: not marker.exists(),
                      lambda: (staging / "note-99.txt").exists() and not marker.exists(),
                      lambda: old.folder.stat().st_ino != before][turn % 3]
            while process.poll() is None and not moment():
                time.sleep(0.0005)
            time.sleep(chance.uniform(0, [0.01, 0.3, 0.001][turn % 3]))
            process.kill()
        assert contents(old.folder) in wholes
        swaps += contents(old.folder) == wholes[other]
    assert 0 < swaps < 18, "kills fell on both sides of the swap"
    assert curio("import", new, old).returncode == 0
    assert os.listdir(old.folder.parent) == ["show"]


def test_cards_keep_working_when_the_box_makes_a_new_map(curio, old, tmp_path):
    first, second = Show(tmp_path / "first"), Show(tmp_path / "second")
    for name in ("moon.mp4", "bee.mp4"):
        first.clip(name, "red")
    for name in ("ant.mp4", "moon.mp4", "moon-rock.mp4"):
        second.clip(name, "green")
    shutil.copy(old.folder / "old.mp4", first.folder)
    oldest = codes_of(curio, old)

    assert curio("import", first, old).returncode == 0
    before = codes_of(curio, old)
    assert oldest.items() <= before.items()
    assert curio("import", second, old).returncode == 0
    after = codes_of(curio, old)
    for kept in ("moon.mp4", "breakout", "status", "export", "shutdown"):
        assert after[kept] == before[kept]
    assert before["bee.mp4"] not in after.values()


def test_a_map_that_the_box_made_takes_in_later_clips_and_an_owners_map_does_not(curio, new, old, tmp_path):
    plain = Show(tmp_path / "plain")
    plain.clip("moon.mp4", "red")
    assert curio("import", plain, old).returncode == 0
    for show, taken in ((plain, True), (new, False)):
        show.clip("later.mp4", "green")
        assert curio("import", show, old).returncode == 0
        assert ("later.mp4" in codes_of(curio, old)) == taken


def test_the_refusal_of_a_renamed_file_gives_a_cure_that_works(curio, old, tmp_path):
    plain = Show(tmp_path / "plain")
    plain.clip("moon.mp4", "red")
    plain.clip("IMG_0042.mp4", "green")
    assert curio("import", plain, old).returncode == 0
    moon = codes_of(curio, old)["moon.mp4"]
    (plain.folder / "IMG_0042.mp4").rename(plain.folder / "Old mill.mp4")
    assert "delete content.yaml" in refusal(curio, plain, old)

    (plain.folder / "content.yaml").unlink()
    assert curio("import", plain, old).returncode == 0
    codes = codes_of(curio, old)
    assert codes["moon.mp4"] == moon and "Old mill.mp4" in codes


def test_a_stick_of_plain_media_becomes_the_show_and_gets_its_cards(curio, box, new, old, sticks, webcam):
    (new.folder / "content.yaml").unlink()
    ffmpeg("-i", new.folder / "new.mp4", "-c:v", "libx265", "-preset", "ultrafast", "-pix_fmt", "yuv420p10le",
           "-x265-params", "log-level=none", "-color_trc", "arib-std-b67", "-color_primaries", "bt2020",
           "-colorspace", "bt2020nc", new.folder / "sunset.mov")
    sticks.fill("A", new)
    kiosk = box()
    folder = sticks.plug("A") / "curio"
    kiosk.wait_for("stick", phase="working")
    kiosk.wait_for("stick", phase="done")
    wait_until(lambda: kiosk.seen("reload", ok=True), "the new show")

    assert contents(new.folder).items() <= contents(folder).items()
    assert (folder / "content.yaml").read_bytes() == (old.folder / "content.yaml").read_bytes()
    assert (folder / "curio-cards.pdf").read_bytes().startswith(b"%PDF")
    assert "The new show is in" in (folder / "curio-report.txt").read_text()

    sticks.pull("A")
    kiosk.wait_for("screen", name="idle")
    played, code = next(item for item in codes_of(curio, old).items() if "sunset" in item[0])
    assert played.startswith("converted/")
    webcam.show(card(code))
    kiosk.wait_for("play", code=code, file="sunset.mov")


def test_a_stick_is_imported_once_until_it_changes_or_another_has_been(box, new, old, sticks):
    sticks.fill("A", new)
    sticks.fill("B", old)
    sticks.plug("A")
    kiosk = box()
    kiosk.wait_for("stick", phase="done")
    kiosk.stop()

    kiosk = box()
    assert not kiosk.sees_within(2, "stick"), "left in over a restart"
    sticks.pull("A")
    time.sleep(2)  # a stick that nobody was told of leaves without an event

    def visit(name, outcome):
        sticks.plug(name)
        assert kiosk.wait_for("stick", lambda line: line["phase"] != "working")["phase"] == outcome
        folder = sticks.pull(name) / "curio"
        kiosk.wait_for("stick", phase="gone")
        return folder

    folder = visit("A", "remark")
    (folder / "notes.txt").write_text("changed")
    (folder / "curio-report.txt").write_text("my own notes")
    visit("A", "done")
    assert (folder / "curio-report.txt").read_text() == "my own notes"
    assert (folder / "curio-report-2.txt").exists()
    visit("B", "done")
    visit("A", "done")
    kiosk.wait_for("play", file="new.mp4")


def test_a_refusal_is_shown_and_written_to_the_stick(box, new, old, sticks):
    new.map("codes: {A: lost.mp4}")
    sticks.fill("A", new)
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
    sticks.fill("A", new)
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
    sticks.fill("A", new)
    stick = sticks.plug("A")
    mounts.mount("--bind", "-o", "ro", stick, stick)
    assert "could not be put on the stick" in " ".join(box().wait_for("stick", phase="done")["details"])


def test_a_stick_that_is_pulled_too_soon_changes_nothing(box, new, old, sticks):
    for number in range(3000):
        (new.folder / f"note-{number}.txt").write_text("note")
    sticks.fill("A", new)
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


def test_settings_on_a_stick_take_effect_at_once(box, old, settings, sticks):
    (sticks.fill("A") / "Curio").mkdir()
    kiosk = box()
    before = contents(old.folder)
    folder = sticks.plug("A") / "Curio"
    (folder / "new").write_text("midi_port: harmonium\n")
    (folder / "new").rename(folder / "settings.yaml")
    kiosk.wait_for("stick", phase="done")
    kiosk.wait_for("ready")
    kiosk.wait_for("screen", name="stick")
    assert settings.read_text() == "midi_port: harmonium\n"
    assert contents(old.folder) == before
    kiosk.stop()


def test_the_export_card_copies_everything_and_the_copy_can_be_imported(curio, box, new, old, sticks, webcam,
                                                                        tmp_path):
    (tmp_path / "scores.txt").write_text("=A1\t120\n")
    curio("scores", "import", tmp_path / "scores.txt", "--game", "breakout", "--board", "normal")
    sticks.fill("A", new)
    kiosk = box()
    webcam.show(card("OLD"))
    kiosk.wait_for("play", code="OLD")
    webcam.show(card("EXPORT"))
    kiosk.wait_for("stick", phase="working")
    stick = sticks.plug("A")
    kiosk.wait_for("stick", phase="done")

    export, = stick.glob("curio-export-*")
    assert contents(export / "curio") == {**contents(old.folder), "settings.yaml": b"volume: 50\n"}
    assert "old.mp4" in contents(old.folder), "the stick's own show was not imported"
    scores, counts = (list(csv.DictReader((export / name).read_text("utf-8-sig").splitlines()))
                      for name in ("scores.csv", "counts.csv"))
    assert [(row["name"], row["score"]) for row in scores] == [("'=A1", "120")]
    assert len(counts) == 1 and "OLD" in counts[0].values()
    assert "screen: headless" in (export / "log.txt").read_text()
    assert curio("import", export, tmp_path / "restored").returncode == 0


def test_the_shutdown_card_must_be_shown_twice(box, webcam):
    kiosk = box()
    webcam.show(card("SHUTDOWN"))
    kiosk.wait_for("screen", name="shutdown")
    webcam.put_card_away()
    assert kiosk.process.poll() is None
    webcam.show(card("SHUTDOWN"))
    assert kiosk.wait_for_exit() == 3


def test_the_status_card_sounds_a_test_tone(curio, old, webcam, screen, recording):
    webcam.show(card("STATUS"))
    curio.start(old, camera=webcam, screen=screen).wait_for("screen", name="status")
    start = recording.length()
    assert abs(recording.between(start + 2.5, start + 5)).max() > 0.01


def test_the_demo_has_no_card_that_could_harm_a_box(curio, project):
    assert not {"export", "shutdown", "calibrate"} & codes_of(curio, project / "content/demo").keys()
