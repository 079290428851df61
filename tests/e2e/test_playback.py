"""What visitors see and hear of clips, on real pixels and in the recorded mix. Speed is for the benchmark."""

import csv
import json
import subprocess
from contextlib import closing

import numpy
import pytest
from PIL import Image, ImageChops

from support.footage import H264, camera_film, card, ffmpeg
from support.screen import is_colour, pixel_at
from support.waiting import wait_until
from support.watching import FRAME_RATES, WatchedScreen, flashing_clip, picture_lags

CORNERS = {"red": (0.2, 0.2), "lime": (0.8, 0.2), "blue": (0.2, 0.8), "yellow": (0.8, 0.8)}


@pytest.fixture
def watched(tmp_path):
    with closing(WatchedScreen(tmp_path)) as screen:
        yield screen


def last_picture(curio, show, file, *options):
    kiosk = curio.start(show, "--screenshot", file, *options)
    kiosk.wait_for("play")
    kiosk.stop()
    return Image.open(file).convert("RGB")


def test_clips_of_any_size_and_rate_fade_into_each_other_with_no_dark_frame_and_no_click(curio, show, watched,
                                                                                         recording):
    for name, colour, size, rate in (("idle.mp4", "red", "320x180", 25), ("a.mp4", "lime", "180x320", 60),
                                     ("b.mkv", "blue", "854x480", 24)):
        ffmpeg("-f", "lavfi", "-i", f"color={colour}:s={size}:r={rate}", "-f", "lavfi", "-i",
               "aevalsrc=0.5*cos(600*t):s=48000", "-t", 30 if name == "a.mp4" else 0.7, *H264, "-c:a", "alac",
               show.folder / name)
    show.map("""
        idle: idle.mp4
        level_sound: no
        sounds: {chime: {notes: C4, volume: 1}}
        codes: {A: a.mp4, B: {play: b.mkv, from: 0.1}}
        """)

    kiosk = curio.start(show, camera="sim", screen=watched)
    kiosk.wait_for("play")
    watched.wait_for_colour("red", at=(0.5, 0.4))
    with watched.watching((0.5, 0.4)) as changes:
        kiosk.wait_for("play", role="idle")
        for key, code in ("1A", "2B"):
            with watched.holding(key):
                kiosk.wait_for("play", code=code)
        kiosk.wait_for("play", role="idle")
        kiosk.wait_for("play", role="idle")
    kiosk.stop()

    pixels = [pixel for _, pixel in changes]
    assert min(map(sum, pixels)) > 230, "each clip, and any blend of them, adds up to 255"
    for old, new in ((0, 1), (1, 2), (2, 0)):
        assert any(pixel[old] > 5 and pixel[new] > 60 for pixel in pixels), "a blend of the two was seen"

    sound = recording.between(0, recording.length())
    assert abs(sound).max() > 0.3
    assert abs(numpy.diff(sound)).max() < 0.01, "the tone's own steps are 0.004, and a cut is up to 0.32"


@pytest.mark.parametrize("rate", FRAME_RATES)
def test_a_flash_is_on_screen_when_its_beep_is_in_the_mix(curio, show, watched, recording, rate):
    flashing_clip(show.folder / "flash.mp4", rate, 2)
    show.map("intro: flash.mp4")
    curio.start(show, screen=watched).wait_for("play")
    # A busy machine can hold up one flash, but a fault would move them all.
    assert min(map(abs, picture_lags(watched, recording, 2))) < 0.040


def test_an_item_reports_its_three_start_times(curio, show, tmp_path):
    show.clip("item.mp4", "red", seconds=30, hertz=440)
    show.map("codes: {ITEM: {play: item.mp4, from: 1}}")
    kiosk = curio.start(show, camera=camera_film(tmp_path / "camera.mp4", (None, 1), (card("ITEM"), 3)))
    play, started = kiosk.wait_for("play", role="item"), kiosk.wait_for("started", code="ITEM")
    assert 0 < play["latency_ms"] == started["latency_ms"] <= started["motion_ms"]
    assert 0 < started["sound_ms"] < started["motion_ms"] - 99, "the clip's frames last 100 ms"
    summary = kiosk.stop()
    assert [summary[f"{time}_latency_ms"]["count"] for time in ("play", "motion", "sound")] == [1, 1, 1]


def test_frames_that_never_reach_the_screen_are_counted(curio, show):
    ffmpeg("-f", "lavfi", "-i", "color=s=16x16:r=3000:d=1", *H264, show.folder / "fast.mp4")
    show.map("intro: fast.mp4")
    kiosk = curio.start(show)
    kiosk.wait_for("screen", name="idle")
    frames = kiosk.stop()["frames"]
    assert frames["dropped"] > 1000 and frames["dropped"] < 3000


def test_the_awkward_files_that_staff_bring_look_as_they_should(curio, show, shared, tmp_path):
    subprocess.run([shared("tools/make-clips"), show.folder], check=True)
    for row in csv.DictReader((show.folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        show.map(json.dumps({"intro": row["file"]}, ensure_ascii=False))
        if row["playable"] == "no":
            kiosk = curio.start(show)
            assert row["file"] in kiosk.wait_for("fault", part="clip")["message"]
            kiosk.wait_for("screen", name="idle")
            kiosk.stop()
        elif row["width"] != "0":
            picture = last_picture(curio, show, tmp_path / "last.png", "--window", "400x400")
            backdrop = Image.new("RGB", picture.size, picture.getpixel((0, 0)))  # no clip is square
            clip = picture.crop(ImageChops.difference(picture, backdrop).getbbox())
            shape = int(row["width"]) / int(row["height"])
            assert clip.width / clip.height == pytest.approx(shape, rel=0.01), row
            for colour, place in CORNERS.items():
                assert is_colour(pixel_at(clip, *place), colour) or "hlg" in row["file"], row  # tone-mapped


def test_a_sound_file_has_a_screen_with_its_label(curio, show, tmp_path):
    ffmpeg("-f", "lavfi", "-i", "sine=d=30", show.folder / "song.wav")
    card("SONG").save(tmp_path / "card.png")

    def width_of_label(label):
        show.map(f"codes: {{SONG: {{play: song.wav, label: {label}}}}}")
        kiosk = curio.start(show, "--screenshot", tmp_path / "last.png", camera=tmp_path / "card.png")
        assert kiosk.wait_for("started", code="SONG")["motion_ms"] is None
        kiosk.sees_within(1, "summary")  # the fade, and the mirror's leaving
        kiosk.stop()
        words = Image.open(tmp_path / "last.png").convert("L").crop((0, 440, 1280, 520))
        left, _, right, _ = words.point(lambda level: 255 * (level > 235)).getbbox()
        return right - left

    assert width_of_label("Owl") < 200 < 500 < width_of_label("A nightingale at dusk")


@pytest.mark.parametrize("one, other", [("Café", "Cafe"), ("مرحبا", "ابحرم"), ("שלום", "םולש"), ("日本", "本日"),
                                        ("नमस्ते", "दुनिया"), ("🐝", "🌙"), ("&lt;b&gt;a&lt;/b&gt;", "a")])
def test_a_caption_is_large_and_has_a_font_in_any_script(curio, show, tmp_path, one, other):
    show.clip("clip.mp4", "white", seconds=30)
    show.map("intro: clip.mp4")
    pictures = []
    for words in (one, other):
        (show.folder / "clip.srt").write_text(f"1\n00:00:00,000 --> 00:01:00,000\n{words}\n")
        pictures.append(last_picture(curio, show, tmp_path / "last.png"))
    _, top, _, bottom = ImageChops.invert(pictures[0]).point(lambda level: 255 * (level > 99)).getbbox()
    assert top > 540 and bottom - top >= 60
    assert ImageChops.difference(*pictures).getbbox()
    for letter in one:
        fonts = subprocess.run(["fc-list", f":charset={ord(letter):x}"], capture_output=True).stdout
        assert fonts, f"no font has {letter}"


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_rotation_turns_the_whole_picture_clockwise(curio, show, screen_of, tmp_path, degrees):
    ffmpeg("-f", "lavfi", "-i", "testsrc=s=180x320", "-frames:v", 1, show.folder / "still.png")
    (show.folder / "still.srt").write_text("1\n00:00:00,000 --> 00:01:00,000\nThis way up\n")
    show.map("intro: {play: still.png, seconds: 60, captions: still.srt}")
    upright = last_picture(curio, show, tmp_path / "upright.png", "--window", "250x330")
    wanted = upright.rotate(-degrees, expand=True)

    curio.settings(f"rotation: {degrees}")
    screen = screen_of(*wanted.size)
    kiosk = curio.start(show, "--screenshot", tmp_path / "turned.png", screen=screen)
    wait_until(lambda: screen.picture().tobytes() == wanted.tobytes(), "the turned picture")
    kiosk.stop()
    assert Image.open(tmp_path / "turned.png").convert("RGB").tobytes() == wanted.tobytes()


def test_the_mouse_follows_a_turned_picture(curio, screen):
    curio.settings("rotation: 90")
    kiosk = curio.start("--game", "breakout", camera="sim", screen=screen)
    kiosk.wait_for("ready")
    screen.point_at(0.5, 0.25)  # the top of the panel is the visitor's left
    kiosk.wait_for("steer", where=lambda steer: steer.get("x", 1) < 0.3)
    screen.point_at(0.5, 0.75)
    kiosk.wait_for("steer", where=lambda steer: steer.get("x", 0) > 0.7)
