"""A museum's show: folders and a spreadsheet in, and objects, languages, cards and a report out."""

import csv
import json
import shutil
import subprocess
from contextlib import closing

import numpy
import openpyxl
import pytest
import yaml
from PIL import Image

from support.footage import card, ffmpeg
from support.owner import imported
from support.screen import is_colour
from support.sound import strongest_hertz
from support.watching import WatchedScreen

ROWS = [["Accession No.", "Title (Welsh)", "Title", "Description", "Shelf", "File"],
        ["007", "Lamp y glöwr", "Miner's lamp", 'Brass, "best" quality;\nmuch used', "A", ""],
        ["1987.10", "Tebot", "Teapot", "", "B", ""],
        ["1987.1", "Llwy", "Spoon", "", "C", "IMG_4024.png; story.wav"],
        ["1990.5", "Caib", "Pick", "", "D", ""]]


def tone(show, name, seconds=1, hertz=440):
    ffmpeg("-f", "lavfi", "-i", f"sine={hertz}:d={seconds}", show.folder / name)


def entries(show):
    """As typed: every value is text."""
    values = yaml.load((show.folder / "content.yaml").read_text(), yaml.BaseLoader)
    return {code: entry for code, entry in values["codes"].items() if "play" in entry}


def text_of(pdf):
    return subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True)


def save_csv(file, rows=ROWS, encoding="utf-8-sig", above="", **dialect):
    with file.open("w", encoding=encoding, newline="") as opened:
        opened.write(above)
        csv.writer(opened, **dialect).writerows(rows)


def save_xlsx(file):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in ROWS:
        sheet.append(row)
    sheet["A2"], sheet["A2"].number_format = 7, "000"
    sheet["A3"], sheet["A3"].number_format = 1987.1, "0.00"
    sheet["A4"] = 1987.1
    book.save(file.with_suffix(".xlsx"))


@pytest.fixture
def objects(show):
    names = "007/IMG_1.png", "007/IMG_2.png", "1987_10 front.png", "IMG_4024.png", "stray.png", "logo.png"
    for index, name in enumerate(names):
        show.picture(name, (40 * index, 90, 90))
    tone(show, "story.wav")
    return show


@pytest.mark.parametrize("save", [
    save_csv, save_xlsx,
    lambda file: save_csv(file, encoding="cp1252", delimiter=";", above="sep=;\r\n"),
    lambda file: save_csv(file, encoding="utf-16", delimiter="\t"),
    lambda file: save_csv(file, encoding="utf-8", lineterminator="\r", above="Table 1\r\r")])
def test_a_spreadsheet_gives_the_same_show_however_it_was_saved(curio, objects, save):
    save(objects.folder / "objects.csv")
    result = curio("new", objects)
    assert result.returncode == 0
    assert '"1990.5" has no file' in result.stderr and '"stray.png" is in no row' in result.stderr
    items = entries(objects)
    assert items.pop("007") == {"label": {"cy": "Lamp y glöwr", "en": "Miner's lamp"}, "about": ROWS[1][3],
                                "play": ["007/IMG_1.png", "007/IMG_2.png"]}
    assert items.pop("1987.10")["play"] == "1987_10 front.png"
    assert items.pop("1987.1") == {"label": {"cy": "Llwy", "en": "Spoon"}, "play": "IMG_4024.png",
                                   "sound": "story.wav"}
    assert [item["play"] for item in items.values()] == ["stray.png"]
    report = json.loads(curio("check", objects, "--json").stdout)
    assert (report["problems"], report["languages"]) == ([], ["cy", "en"])
    assert report["codes"]["1987.10"]["translations"]["en"]["label"] == "Teapot"
    assert report["codes"]["LANGUAGE-EN"]["language"] == "en"


@pytest.mark.parametrize("by_stick", [False, True])
def test_a_changed_spreadsheet_updates_items_and_keeps_their_codes(curio, objects, old, by_stick):
    target = old if by_stick else objects

    def bring():
        assert imported(curio, objects, old) if by_stick else curio("new", objects).returncode == 0
        return entries(target)

    before = bring()
    save_csv(objects.folder / "objects.csv")
    after = bring()
    assert after.keys() == before.keys()
    [lamp] = [code for code, item in after.items() if item.get("about")]
    assert after[lamp]["label"]["en"] == "Miner's lamp"

    typed = objects.folder / "content.yaml"
    typed.write_text(typed.read_text().replace("Teapot", "Our teapot"))
    objects.picture("007/IMG_0.png", "red")
    assert bring()[lamp]["play"] == [f"007/IMG_{number}.png" for number in range(3)]
    assert "Our teapot" in (target.folder / "content.yaml").read_text()

    save_csv(objects.folder / "objects.csv", [ROWS[0], ["007", "Lamp", "Davy lamp"], *ROWS[2:]])
    assert bring()[lamp]["label"] == {"cy": "Lamp", "en": "Davy lamp"}
    assert "Our teapot" in (target.folder / "content.yaml").read_text()


def test_a_spreadsheet_may_come_alone(curio, old, tmp_path):
    folder = tmp_path / "alone"
    folder.mkdir()
    save_csv(folder / "objects.csv", [["Code", "Title"], ["OLD", "Davy lamp"]])
    imported(curio, folder, old)
    assert entries(old)["OLD"] == {"label": "Davy lamp", "play": "old.mp4"}


def test_a_doubtful_row_or_file_is_named_and_changes_no_other_object(curio, objects):
    save_csv(objects.folder / "objects.csv")
    assert curio("new", objects).returncode == 0
    before = entries(objects)
    objects.picture("1987.10.3.png", "red")
    save_csv(objects.folder / "objects.csv", [ROWS[0], ["1987.1", *ROWS[2][1:]], ROWS[3], ["007"]])
    result = curio("new", objects)
    assert "lost a zero" in result.stderr and before.items() <= entries(objects).items()

    objects.picture("1987.10.4.png", "red")
    save_csv(objects.folder / "objects.csv", [["ID", "Object no", "Title", "Title (English)"],
                                              ["1", "1987.10", "Tebot", "Teapot"]])
    result = curio("new", objects)
    assert '"1987.10.4.png" is in no row' in result.stderr and '"Title" is not used' in result.stderr


def test_an_item_that_has_lost_one_photo_plays_the_rest(curio, objects):
    objects.map("codes: {A: {play: [gone.png, stray.png], sound: gone.wav}}")
    report = json.loads(curio("check", objects, "--json").stdout)
    assert not report["ok"] and report["codes"]["A"]["play"] == "stray.png"


@pytest.mark.parametrize("name, content, cure", [
    ("a.csv", b"x,y\n1,2\n", "headings"), ("a.xlsx", b"PK", "damaged"), ("a.ods", b"PK", "XLSX")])
def test_a_spreadsheet_that_will_not_do_is_named_and_stops_nothing(curio, objects, name, content, cure):
    (objects.folder / name).write_bytes(content)
    result = curio("new", objects)
    assert result.returncode == 0 and name in result.stderr and cure in result.stderr
    assert curio("new", objects, "--from", objects.folder / name).returncode == 1


def test_files_that_belong_together_make_one_item_and_later_ones_join_it(curio, show):
    for name in "Teapot/2.png", "Teapot/10.png", "Lamp.png", "films/Moon.png", "logo.png":
        show.picture(name, "red")
    for name in "Lamp.cy.wav", "Lamp.en.wav", "films/a.wav", "films/b.wav":
        tone(show, name)
    assert curio("new", show).returncode == 0
    before = entries(show)
    assert {item["label"]: (item["play"], item.get("sound")) for item in before.values()} == {
        "Teapot": (["Teapot/2.png", "Teapot/10.png"], None),
        "Lamp": ("Lamp.png", {"cy": "Lamp.cy.wav", "en": "Lamp.en.wav"}),
        "Moon": ("films/Moon.png", None), "A": ("films/a.wav", None), "B": ("films/b.wav", None)}
    assert "logo: logo.png" in (show.folder / "content.yaml").read_text()

    tone(show, "Teapot/story.wav")
    assert curio("new", show).returncode == 0
    after = entries(show)
    assert after.keys() == before.keys()
    assert "Teapot/story.wav" in [item.get("sound") for item in after.values()]


def test_check_lists_missing_translations_and_faint_colours(curio, show):
    show.clip("a.mp4", "red")
    (show.folder / "a.cy.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nHelo\n")
    show.map("""
        languages: [cy, en]
        theme: {colours: {background: PapayaWhip, text: gold}}
        codes:
          A:
            label: {cy: Llwy}
            play: a.mp4
        """)
    report = json.loads(curio("check", show, "--json").stdout)
    messages = {problem["line"]: problem["message"] for problem in report["problems"]}
    assert report["ok"] and "contrast" in messages[2]
    assert "English" in messages[5] and "a.cy.srt" in messages[6]
    assert report["codes"]["A"]["translations"]["en"]["label"] == "Llwy"


def test_pictures_share_a_narration_with_no_dark_frame_and_its_language_changes_as_it_plays(
        curio, show, webcam, recording, tmp_path):
    for colour in "red", "lime", "blue":
        show.picture(f"{colour}.png", colour)
    tone(show, "cy.wav", 9, 400)
    tone(show, "en.wav", 9, 900)
    show.map("""
        languages: [cy, en]
        sounds: {chime: "-"}
        codes: {A: {play: [red.png, lime.png, blue.png], sound: {cy: cy.wav, en: en.wav}}, EN: {language: en}}
        """)
    with closing(WatchedScreen(tmp_path)) as screen:
        webcam.show(card("A"))
        kiosk = curio.start(show, camera=webcam, screen=screen)
        began = kiosk.wait_for("play", file="red.png")["t"]
        screen.wait_for_colour("red", at=(0.5, 0.4))
        with screen.watching((0.5, 0.4)) as changes:
            assert strongest_hertz(recording.between(recording.length(), recording.length() + 0.3)) \
                == pytest.approx(400, abs=9)
            kiosk.wait_for("play", file="lime.png")
            webcam.show(card("EN"))
            kiosk.wait_for("language", name="en")
            kiosk.wait_for("play", file="blue.png")
            screen.wait_for_colour("blue", at=(0.5, 0.4))
        assert strongest_hertz(recording.between(recording.length(), recording.length() + 0.3)) \
            == pytest.approx(900, abs=9)
        assert 8.5 < kiosk.wait_for("screen", name="idle")["t"] - began < 12
        kiosk.stop()
    assert min(sum(pixel) for _, pixel in changes) > 230
    assert len(kiosk.seen("play", file="red.png")) == 1 and not kiosk.seen("fault", part="clip")


def test_the_idle_screen_shows_the_shows_own_objects_on_its_own_ground(curio, show, screen):
    show.picture("a.png", "red")
    show.map("{theme: {style: gallery, colours: {background: ivory}}, codes: {A: a.png}}")
    curio.start(show, screen=screen)
    assert is_colour(screen.wait_for_colour("red", at=(0.5, 0.45)).getpixel((3, 3))[:3], "ivory")


def test_a_font_in_the_show_is_used_on_screen_and_on_cards(curio, show, tmp_path):
    font = subprocess.check_output(["fc-match", "-f", "%{file}", "Noto Serif Display"], text=True)
    shutil.copy(font, show.folder / "Museum.ttf")
    show.picture("a.png", "red")
    pictures = []
    for theme in "{style: gallery}", "{style: gallery, font: Museum.ttf}":
        show.map(f"{{title: The Valley, theme: {theme}, codes: {{A: a.png}}}}")
        curio.start(show, "--for", 0.2, "--screenshot", tmp_path / "idle.png").wait_for_exit()
        pictures.append(Image.open(tmp_path / "idle.png").crop((0, 0, 1280, 120)).tobytes())
    assert pictures[0] != pictures[1]
    assert curio("cards", show, "-o", tmp_path / "cards.pdf").returncode == 0
    assert b"NotoSerifDisplay" in subprocess.check_output(["pdffonts", tmp_path / "cards.pdf"])


def test_the_museum_demo_has_cards_in_both_languages_and_a_report(curio, project, tmp_path):
    demo = project / "content/museum-demo"
    assert json.loads(curio("check", demo, "--json").stdout)["problems"] == []
    result = curio("cards", demo, "-o", tmp_path / "cards.pdf")
    assert (result.returncode, result.stderr) == (0, "")
    lines = text_of(tmp_path / "cards.pdf").splitlines()
    welsh, english = (next(at for at, line in enumerate(lines) if words in line)
                      for words in ("Llwy garu", "Love spoon"))
    assert welsh < english

    curio.settings("name: Gallery <2>")
    card("1992.3").save(tmp_path / "card.png")
    kiosk = curio.start(demo, camera=tmp_path / "card.png")
    kiosk.wait_for("started")
    kiosk.stop()
    assert curio("stats", demo, "--report", tmp_path / "report.pdf").returncode == 0
    report = text_of(tmp_path / "report.pdf")
    assert report.count("\f") == 1
    words = " ".join(report.split())
    assert "Gallery <2>" in words and "1 1 0 Visits" in words
    assert "1992.3 Llwy garu / Love spoon 1 " in words and "1 (100%)" in words


@pytest.mark.parametrize("game", ["breakout", "drive"])
def test_no_part_of_a_game_flashes_more_than_three_times_a_second(curio, screen_of, tmp_path, game):
    """WCAG's general flash: two opposite changes of a tenth in luminance, over a ninth of the screen."""
    screen = screen_of(320, 180)
    curio.start("--game", game, "--seed", 1, camera="bot", screen=screen).wait_for("ready")
    ffmpeg("-f", "x11grab", "-r", 30, "-i", screen.display, "-t", 12, "-vf", "scale=3:3:flags=area",
           "-pix_fmt", "rgb24", "-f", "rawvideo", tmp_path / "ninths")
    pixels = numpy.fromfile(tmp_path / "ninths", numpy.uint8).reshape(-1, 9, 3) / 255
    assert len(pixels) > 100
    for luminance in (pixels ** 2.2 @ [0.2126, 0.7152, 0.0722]).T:
        changes, extreme, way = [], luminance[0], 0
        for frame, level in enumerate(luminance):
            if (level - extreme) * way > 0:
                extreme = level
            elif abs(level - extreme) >= 0.1:
                changes.append(frame)
                extreme, way = level, numpy.sign(level - extreme)
        assert all(later - earlier > 30 for earlier, later in zip(changes, changes[6:]))
