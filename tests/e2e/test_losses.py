"""No command destroys what it did not make, or gives a wrong result without a word."""

import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from support.box import threads_called
from support.footage import Show, card
from support.owner import cards_of, contents


@pytest.mark.parametrize("option", ["--events", "--screenshot"])
def test_run_overwrites_only_its_own_output(curio, show, tmp_path, option):
    show.picture("photo.png", "red")
    show.map("codes: {A: photo.png}")
    before = contents(show.folder)
    run = "run", show, "--headless", "--camera", "none", "--for", 0, option
    for name in before:
        assert "would be lost" in curio(*run, show.folder / name).stderr
    assert contents(show.folder) == before
    assert [curio(*run, tmp_path / "own").returncode for _ in range(2)] == [0, 0]


def test_cards_overwrite_only_cards(curio, old, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "thesis.pdf")
    assert "would be lost" in curio("cards", old, "-o", tmp_path / "thesis.pdf").stderr
    assert [curio("cards", old, "-o", tmp_path / "cards.pdf").returncode for _ in range(2)] == [0, 0]


def test_cleared_scores_come_back_and_no_export_empties_a_backup(curio, tmp_path):
    backup = tmp_path / "backup.txt"
    backup.write_text("AMY\t900\nTOM\t700\n")
    curio("scores", "import", backup)
    before = curio("scores", "--json").stdout
    assert curio("scores", "export", backup).returncode == 0
    curio("scores", "remove", "TOM")
    curio("scores", "clear")
    assert curio("scores", "export", backup).returncode == 1
    assert backup.read_text() == "AMY\t900\nTOM\t700\n"
    assert [curio("scores", "undo").returncode for _ in range(3)] == [0, 0, 1]
    assert curio("scores", "--json").stdout == before


def portrait(file, face):
    picture = Image.new("RGB", (600, 400), "white")
    ImageDraw.Draw(picture).ellipse((280, 80, 320, 120), face)
    picture.save(file)


def test_a_converted_copy_counts_only_while_every_byte_of_its_original_does(curio, show):
    original = show.folder / "class.bmp"
    portrait(original, "pink")
    show.map("codes: {A: class.bmp}")
    curio("convert", show)
    first, times = cards_of(curio, show)["A"]["play"], original.stat()
    portrait(original, "black")
    os.utime(original, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert first not in curio("check", show, "--json").stdout
    curio("convert", show)
    assert max(Image.open(show.folder / cards_of(curio, show)["A"]["play"]).getpixel((300, 100))) < 30
    assert not (show.folder / first).exists()


@pytest.mark.parametrize("seen_before", [False, True])
def test_a_copy_of_format_1_plays_on_until_its_original_is_edited(curio, show, seen_before):
    original = show.folder / "class.bmp"
    portrait(original, "pink")
    data = original.read_bytes()
    samples = b"".join(data[(len(data) - 8192) * half // 2:][:8192] for half in range(3))
    fingerprint = hashlib.md5(str(len(data)).encode() + samples).hexdigest()[:12]
    copy = f"converted/{fingerprint}/class{seen_before}.jpg"
    original = original.rename(original.with_stem(f"class{seen_before}"))
    (show.folder / copy).parent.mkdir(parents=True)
    Image.open(original).save(show.folder / copy)
    show.map(f"codes: {{A: {original.name}}}")
    if seen_before:
        assert cards_of(curio, show)["A"]["play"] == copy
    portrait(original, "black")
    assert copy not in curio("check", show, "--json").stdout


def test_counts_are_kept_by_show_with_their_labels(curio, show, webcam, tmp_path):
    other = Show(tmp_path / "other")
    for one, label in (show, "Lamp"), (other, "Bell\\e[2J"):
        one.picture("a.png", "red")
        one.map(f'codes: {{A: {{label: "{label}", play: a.png}}, B: a.png}}')
        webcam.show(card("A"))
        kiosk = curio.start(one, camera=webcam)
        kiosk.wait_for("play", code="A")
        kiosk.stop()
    show.map("codes: {B: a.png}")
    moved = shutil.move(show.folder, tmp_path / "moved")
    assert [(row["label"], row["plays"])
            for row in json.loads(curio("stats", moved, "--json").stdout)] == [("Lamp", 1)]
    assert len(json.loads(curio("stats", "--json").stdout)) == 2
    assert "Bell\\x1b[2J" in curio("stats", other, "--csv").stdout


@pytest.mark.parametrize("entry, cure", [
    ("from: 1.30, to: 2.15", "write 1:30"), ("from: 1.25, to: 2.15", "write 2:15"),
    ("from: 0.02", "write 0:02"),
    ("volume: 0.8", "taken for 80"), ("volume: 1", "did you mean 100"),
    ("from: 1.5, to: 2.75, volume: 1%", None)])
def test_a_value_that_probably_means_something_else_is_named(curio, show, entry, cure):
    show.clip("a.mp4", "red", seconds=3)
    show.map(f"codes: {{A: {{play: a.mp4, {entry}}}}}")
    said = curio("check", show).stdout
    assert cure in said if cure else "warning" not in said


def test_a_show_that_lacks_a_file_is_not_read_again_until_something_changes(curio, show):
    show.clip("idle.mp4", "red")
    entries = "idle: idle.mp4\ncodes:\n  A: idle.mp4\n  A: idle.mp4\n  B: gone.mp4\n"
    show.map(entries)
    kiosk = curio.start(show)
    kiosk.wait_for("play")
    reads = Path(f"/proc/{kiosk.process.pid}/task/{threads_called(kiosk.process, 'show watch')[0]}/io")
    before = reads.read_text()
    for _ in range(4):
        kiosk.wait_for("play")
    assert reads.read_text() == before

    show.map("# a comment above the duplicate\n" + entries)
    assert kiosk.wait_for("reload")["ok"]
