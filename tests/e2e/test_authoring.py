"""From a folder of clips to printed cards: new, check, convert, cards and stats."""

import csv
import io
import json
import os
import pty
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from PIL import Image

from support.footage import H264, camera_film, card, ffmpeg

HLG = ("-vf", "format=rgb24,zscale=tin=bt709:pin=bt709:t=arib-std-b67:p=bt2020:m=bt2020nc:r=tv:npl=203,"
       "format=yuv420p10le", "-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "log-level=error",
       "-colorspace", "bt2020nc", "-color_primaries", "bt2020", "-color_trc", "arib-std-b67")


def checked(curio, show):
    result = curio("check", show, "--json")
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["ok"] else 1)
    return report


def told(report, level):
    return {each["line"]: each["message"] for each in report["problems"] if each["level"] == level}


def output_of(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True)


def first_frame(clip):
    return Image.open(io.BytesIO(output_of("ffmpeg", "-i", clip, "-frames:v", 1, "-f", "apng", "-").stdout))


def loudness(clip):
    log = output_of("ffmpeg", "-i", clip, "-af", "ebur128", "-f", "null", "-").stderr.decode()
    return float(re.findall(r"I: +(\S+) LUFS", log)[-1])


def codes_by_page(curio, pdf):
    output_of("pdftoppm", "-r", 100, "-png", pdf, pdf.with_suffix(""))
    scans = curio("scan", "--json", *sorted(pdf.parent.glob(f"{pdf.stem}-*.png"))).stdout.splitlines()
    return [{code["text"] for code in json.loads(scan)["codes"]} for scan in scans]


def test_a_folder_of_clips_becomes_cards_that_play_them(curio, show, tmp_path):
    show.clip("intro.mp4", "blue")
    show.clip("02_moon rock #1.mp4", "white")
    (show.folder / "._intro.mp4").write_text("a Mac's notes")
    assert curio("new", show).returncode == 0
    report = checked(curio, show)
    assert report["problems"] == []
    [(code, item)] = [entry for entry in report["codes"].items() if "play" in entry[1]]
    assert item == {"play": "02_moon rock #1.mp4", "label": "Moon rock #1"}

    assert curio("cards", show, "-o", tmp_path / "cards.pdf").returncode == 0
    staff = {code for code, item in report["codes"].items() if "command" in item}
    pages = codes_by_page(curio, tmp_path / "cards.pdf")
    assert pages == [codes for codes in (report["codes"].keys() - staff, staff) if codes]

    page = Image.open(tmp_path / "cards-1.png")
    first_card = page.crop((0, 0, page.width * 0.36, page.height * 0.36))
    kiosk = curio.start(show, camera=camera_film(tmp_path / "visit.mp4", (first_card, 5)))
    assert kiosk.wait_for("play", role="item")["code"] == code


def test_new_and_check_notice_what_renaming_and_notepad_leave_behind(curio, show):
    clip = show.clip("IMG_1.mp4", "red")
    curio("new", show)
    clip.rename(show.folder / "Fossil.mp4")
    assert "file has gone" in curio("new", show).stdout
    shutil.copy(show.folder / "content.yaml", show.folder / "content.yaml.txt")
    assert '"content.yaml.txt" is not used' in str(checked(curio, show)["problems"])


def test_new_leaves_a_broken_map_alone(curio, show):
    (show.folder / "moon.mp4").touch()
    show.map("codes:\n\tA: a.mp4\n")
    result = curio("new", show)
    assert result.returncode == 1 and "content.yaml:2:1" in result.stderr
    assert (show.folder / "content.yaml").read_text() == "codes:\n\tA: a.mp4\n"


def test_check_decodes_every_clip_and_tells_all_at_once(curio, show):
    good = show.clip("good.mp4", "red", seconds=2, hertz=440)
    noise = ("-f", "lavfi", "-i", "testsrc2=size=160x90:rate=10:duration=4")
    ffmpeg(*noise, *H264, "-g", 10, "-movflags", "faststart", show.folder / "cut.mp4")
    ffmpeg(*noise, *H264, "-g", 10, show.folder / "cut.mkv")
    ffmpeg("-f", "lavfi", "-i", "sine=duration=4", show.folder / "cut.mp3")
    Image.effect_noise((320, 180), 50).save(show.folder / "cut.jpg")
    whole = (show.folder / "cut.mp4").read_bytes()
    (show.folder / "zeros.mp4").write_bytes(whole[:len(whole) // 2].ljust(len(whole), b"\0"))
    for file in show.folder.glob("cut.*"):
        os.truncate(file, file.stat().st_size // 2)
    (show.folder / "words.mp4").write_text("Notes about the video")
    (show.folder / "notes.srt").write_text("Add the captions here")
    show.clip("huge.mp4", "red", seconds=0.1, size=(2560, 1440))
    shutil.copy(good, show.folder / "spare.mp4")
    show.map("""
        codes:
          A: cut.mp4
          B: cut.mkv
          C: cut.mp3
          D: cut.jpg
          E: zeros.mp4
          F: words.mp4
          G: {play: good.mp4, from: 0:03}
          H: {play: good.mp4, to: 9}
          I: {play: good.mp4, to: 2, captions: notes.srt}
          J: huge.mp4
        """)
    report = checked(curio, show)
    errors, warnings = told(report, "error"), told(report, "warning")
    assert [line for line, message in errors.items() if "cut short" in message] == [2, 3, 4, 5, 6]
    assert "not a video" in errors[7]
    assert "past the end" in errors[8] and "past the end" in errors[9]
    assert any("notes.srt" in message for message in errors.values())
    assert '"spare.mp4" is not used' in warnings[0]
    assert (len(errors), len(warnings), list(report["codes"])) == (9, 1, ["H", "I", "J"])


@pytest.mark.parametrize("playlist", ["#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n",
                                      "ffconcat version 1.0\nfile {0.name}\n"])
def test_a_clip_that_points_at_another_file_is_not_followed(curio, show, playlist):
    (show.folder / "list.mp4").write_text(playlist.format(show.clip("real.ts", "red")))
    show.map("codes: {A: list.mp4}")
    assert checked(curio, show)["codes"] == {}
    assert curio("convert", show).returncode == 1
    assert not (show.folder / "converted").exists()


def test_convert_mends_hdr_until_the_original_is_replaced(curio, show):
    original = show.folder / "100% 'sun'.mov"
    ffmpeg("-f", "lavfi", "-i", "color=0xc83c28:size=320x180:rate=10", "-f", "lavfi", "-i", "sine", "-t", 1,
           "-af", "volume=-12dB", *HLG, original)
    before = original.read_bytes()
    show.clip("plain.mp4", "red")
    show.map(f"codes:\n  SUN: {original.name}\n  PLAIN: plain.mp4\n")

    assert curio("convert", show).returncode == 0
    report = checked(curio, show)
    assert (report["problems"], report["codes"]["PLAIN"]) == ([], {"play": "plain.mp4"})
    copy = show.folder / report["codes"]["SUN"]["play"]
    assert copy != original and original.read_bytes() == before
    assert first_frame(copy).getpixel((160, 90)) == pytest.approx((0xc8, 0x3c, 0x28), abs=20)
    assert loudness(copy) == pytest.approx(-18, abs=1)
    assert "Nothing needs" in curio("convert", show).stdout

    show.clip(original.name, "green")
    assert checked(curio, show)["codes"]["SUN"] == {"play": original.name}
    assert curio("convert", show).returncode == 0 and not copy.exists()


def test_convert_lightens_big_clips_and_reads_heic(curio, show, tmp_path):
    show.clip("tall.mp4", "blue", seconds=0.2, size=(1440, 2560))
    Image.new("RGB", (128, 96), (0, 160, 0)).save(tmp_path / "photo.png")
    output_of("heif-enc", tmp_path / "photo.png", "-o", show.folder / "photo.HEIC")
    show.map("codes:\n  TALL: tall.mp4\n  PHOTO: photo.HEIC\n")

    assert curio("convert", show).returncode == 0
    report = checked(curio, show)
    assert report["problems"] == []
    assert first_frame(show.folder / report["codes"]["TALL"]["play"]).size == (1080, 1920)
    photo = Image.open(show.folder / report["codes"]["PHOTO"]["play"])
    assert (photo.format, photo.size) == ("JPEG", (128, 96))


def test_convert_all_evens_out_loudness(curio, show):
    for name, gain in ("loud.wav", 12), ("quiet.mp3", -12):
        ffmpeg("-f", "lavfi", "-i", "sine=duration=1", "-af", f"volume={gain}dB", show.folder / name)
    show.map("codes: {A: loud.wav, B: quiet.mp3}")
    assert curio("convert", show, "--all").returncode == 0
    levels = [loudness(show.folder / item["play"]) for item in checked(curio, show)["codes"].values()]
    assert levels == pytest.approx([-18, -18], abs=1)


def test_a_pdf_gets_a_card_unless_it_is_a_sheet_of_cards(curio, show, old):
    Image.new("RGB", (64, 48), "red").save(show.folder / "poster.pdf")
    assert curio("new", show).returncode == 0
    assert curio("cards", show, "-o", show.folder / "print me.pdf").returncode == 0
    assert curio("new", show).returncode == 0
    assert checked(curio, show)["problems"] == []
    plays = [item["play"] for item in checked(curio, show)["codes"].values() if "play" in item]
    assert plays == ["poster.pdf"]

    (show.folder / "content.yaml").unlink()
    assert curio("import", show, old).returncode == 0
    assert "print me" not in (old.folder / "content.yaml").read_text()


def test_scan_reads_a_gif(curio, tmp_path):
    card("MOON").save(tmp_path / "card.gif")
    assert "MOON" in curio("scan", tmp_path / "card.gif").stdout


def test_long_work_shows_a_bar_on_a_terminal(curio, show):
    show.clip("big.mp4", "blue", seconds=2, size=(2560, 1440))
    show.map("intro: big.mp4")
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as terminal:
        subprocess.run([curio.binary, "convert", str(show)], env=curio.env, stderr=terminal, check=True)
        os.set_blocking(ours, False)
        assert re.search(rb"\[#* *\] +\d+%  big.mp4", screen.read(4096))


@pytest.mark.parametrize("options, size", [
    ("--paper letter --size large", "letter"), ("--size sticker", "A4"), ("--size 85x55", "A4")])
def test_cards_hold_any_code_exactly(curio, show, tmp_path, options, size):
    card("A CODE IN THE PICTURE").save(show.folder / "tag.png")
    codes = {"007", "Käfer 月", "https://museum.example/1"}
    show.map("codes:\n" + "".join(f"  {code}: {{play: tag.png, label: <b>R&D</b>}}\n" for code in codes))
    pdf = tmp_path / "cards.pdf"
    result = curio("cards", show, "-o", pdf, *options.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert codes_by_page(curio, pdf) == [codes]
    assert f"({size})" in output_of("pdfinfo", pdf).stdout.decode()
    assert "<b>R&D</b>" in output_of("pdftotext", pdf, "-").stdout.decode().replace("\n", "")


def test_cards_warn_of_a_code_too_dense_for_its_size(curio, show, tmp_path):
    show.map(f"codes:\n  GO: {{command: reset}}\n  {'long' * 30}: {{command: stop}}\n")
    result = curio("cards", show, "-o", tmp_path / "cards.pdf", "--size", "sticker")
    assert result.returncode == 0
    assert re.fullmatch(r"content.yaml:3:3: warning: .* too dense .* at least \d+ x \d+ mm\n", result.stderr)


@pytest.mark.parametrize("options", ["", "-o content.yaml", "-o a.pdf --size 500", "-o a.pdf --size big",
                                     "-o a.pdf --paper a3"])
def test_cards_refuse_wrong_options(curio, show, options):
    assert curio("cards", show, *options.split()).returncode == 2


def test_stats_count_plays_and_keep_text_as_text(curio, show, tmp_path):
    state = tmp_path / "state"
    assert json.loads(curio("stats", "--json", "--state", state).stdout) == [] and not state.exists()

    show.clip("moon.mp4", "white", seconds=0.3)
    show.map("""codes: {"007": {play: moon.mp4, label: '=1+1, "Mond"'}}""")
    kiosk = curio.start(show, "--state", state, camera=camera_film(tmp_path / "visit.mp4", (card("007"), 3)))
    kiosk.wait_for("play", code="007")
    kiosk.wait_for("screen", name="idle")
    kiosk.stop()
    with closing(sqlite3.connect(state / "curio.db")) as database, database:
        database.execute("INSERT INTO counts VALUES (0, '2020-01-01', 'game', 'breakout', 5, 2)")

    game, item = json.loads(curio("stats", show, "--json", "--state", state).stdout)
    assert (game["kind"], game["name"], game["plays"], game["completions"]) == ("game", "breakout", 5, 2)
    assert (item["name"], item["label"], item["plays"], item["completions"]) == ("007", '=1+1, "Mond"', 1, 1)
    rows = list(csv.DictReader(curio("stats", show, "--csv", "--state", state).stdout.splitlines()))
    assert (rows[1]["name"], rows[1]["label"]) == ("007", "'=1+1, \"Mond\"")
    assert re.search(r"in all +5 +2 +game +breakout", curio("stats", "--state", state).stdout)
