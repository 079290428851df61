"""Items that are started by their own barcode or picture, with no tag."""

import json
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from support.footage import camera_film, card, ean13
from support.owner import cards_of, imported
from support.waiting import TIMEOUT

WHALE, EMMA, OTHER = "9780142437247", "9780141439587", "5012345678900"


def scene(*things, ground=None):
    """A camera's picture, with each (picture, width, left, top) in it."""
    frame = ground or Image.new("RGB", (640, 480), "gray")
    for picture, width, left, top in things:
        height = width * picture.height // picture.width
        frame.paste(picture.convert("RGB").resize((width, height)), (left, top))
    return frame


@pytest.fixture
def postcard(project):
    return Image.open(project / "content/demo/postcard.jpg")


@pytest.fixture
def library(show, postcard):
    show.picture("a.png", "red")
    postcard.save(show.folder / "cove.jpg")
    show.map("""
        codes:
          WHALE: {play: a.png, seconds: 1, barcode: 0-14-243724-7}
          COVE: {play: cove.jpg, seconds: 1, looks_like: cove.jpg}
          TAGGED: {play: a.png, seconds: 1}
        """)
    return show


def problems_of(curio, show):
    return [(problem["level"], problem["line"], problem["message"])
            for problem in json.loads(curio("check", show, "--json").stdout)["problems"]]


def start(curio, library, webcam):
    """What the camera sees first counts as scenery, so this returns only once it has seen something else."""
    webcam.show(card("STRANGER"))
    kiosk = curio.start(library, camera=webcam)
    kiosk.wait_for("code", known=False, by="qr")
    webcam.show()
    kiosk.wait_for("screen", name="idle")
    assert kiosk.sees_within(TIMEOUT, "recognising", by="picture")
    return kiosk


def test_scan_names_the_items_of_a_show_and_nothing_else(curio, library, postcard, tmp_path):
    shots = {"barcode": ean13(WHALE), "picture": scene((postcard.rotate(20, expand=True), 330, 90, 60)),
             "qr": card("TAGGED"), "foreign": card("http://shop"), "unlisted": ean13(OTHER)}
    for name, picture in shots.items():
        picture.save(tmp_path / f"{name}.png")
    files = [tmp_path / f"{name}.png" for name in shots]
    lines = curio("scan", "--json", "--show", library, *files).stdout.splitlines()
    assert [[(code["text"], code["by"]) for code in json.loads(line)["codes"]] for line in lines] == [
        [("WHALE", "barcode")], [("COVE", "picture")], [("TAGGED", "qr")], [], []]
    assert "no code found" in curio("scan", files[0]).stdout


def test_a_barcode_and_a_picture_start_their_items(curio, library, postcard, webcam):
    kiosk = start(curio, library, webcam)
    webcam.show(ean13(WHALE))
    kiosk.wait_for("code", text="WHALE", by="barcode")
    kiosk.wait_for("play", code="WHALE")
    webcam.show(scene((postcard, 250, 200, 150)))
    kiosk.wait_for("code", text="COVE", by="picture")
    webcam.put_card_away()
    kiosk.wait_for("screen", name="idle")
    webcam.show(ean13(OTHER))
    assert "text" not in kiosk.wait_for("code", known=False, by="barcode")
    kiosk.wait_for("screen", name="unknown")


def test_an_unlisted_barcode_gets_no_answer_beside_a_listed_cover(curio, library, postcard, webcam):
    kiosk = start(curio, library, webcam)
    webcam.show(scene((postcard, 260, 370, 150), ground=ean13(OTHER)))
    kiosk.wait_for("play", code="COVE")
    kiosk.wait_for("screen", name="idle")
    assert not kiosk.sees_within(1.5, "code", known=False, by="barcode")


def test_a_poster_on_the_wall_starts_nothing(curio, library, postcard, tmp_path):
    wall = (postcard, 240, 20, 20)
    film = camera_film(tmp_path / "film.mp4", (scene(wall), 3), (scene(), 2), (scene(wall), 1),
                       (scene(wall, (card("TAGGED"), 200, 380, 200)), 2))
    kiosk = curio.start(library, camera=film)
    kiosk.wait_for("recognising", by="picture")
    kiosk.wait_for("code", text="TAGGED")
    assert len(kiosk.seen("code")) == 1


def test_an_unlisted_barcode_never_stands_for_a_code_of_the_same_text(curio, show, webcam):
    show.picture("a.png", "red")
    show.map(f"codes: {{WHALE: {{play: a.png, barcode: {WHALE}}}, '{OTHER}': a.png}}")
    webcam.show(ean13(OTHER))
    assert curio.start(show, camera=webcam).wait_for("code")["known"] is False


def test_a_saved_map_brings_its_barcodes_in(curio, show, webcam):
    show.picture("a.png", "red")
    show.map("codes: {WHALE: a.png}")
    webcam.show(ean13(WHALE))
    kiosk = curio.start(show, camera=webcam)
    kiosk.wait_for("ready")
    assert not kiosk.sees_within(1.5, "code")
    show.map(f"codes: {{WHALE: {{play: a.png, barcode: {WHALE}}}}}")
    kiosk.wait_for("code", text="WHALE")


def test_the_bot_holds_up_barcodes_and_pictures(curio, library):
    library.map((library.folder / "content.yaml").read_text() + "games: []\n")
    kiosk = curio.start(library, camera="bot")
    kiosk.wait_for("code", text="WHALE", by="barcode")
    kiosk.wait_for("code", text="COVE", by="picture")


@pytest.mark.parametrize("typed", [WHALE, "978-0-14-243724-7", "0142437247", "ISBN 0 14 243724 7",
                                   "'ISBN-13: 978\u20110142437247'", WHALE + " 51299", f"[{OTHER}, {WHALE}]"])
def test_an_isbn_may_be_written_in_any_usual_way(curio, show, tmp_path, typed):
    show.picture("a.png", "red")
    show.map(f"codes:\n  WHALE:\n    play: a.png\n    barcode: {typed}\n")
    ean13(WHALE).save(tmp_path / "book.png")
    assert problems_of(curio, show) == []
    assert "WHALE (by barcode)" in curio("scan", "--show", show, tmp_path / "book.png").stdout


def test_check_names_each_barcode_and_picture_that_will_not_work(curio, library):
    shutil.copy(library.folder / "cove.jpg", library.folder / "twin.jpg")
    library.map(f"""
        codes:
          SLIP: {{play: a.png, barcode: 978-0-14-243724-8}}
          TIN: {{play: a.png, barcode: '036000291453'}}
          ONE: {{play: a.png, barcode: {WHALE}, looks_like: cove.jpg}}
          TWO: {{play: a.png, barcode: 0142437247, looks_like: twin.jpg}}
          PLAIN: {{play: a.png, looks_like: a.png}}
          LOST: {{play: a.png, looks_like: cover.jpg}}
          STAFF-A7K3QD9XW2MZP4: {{command: export, barcode: {OTHER}}}
        """)
    found = problems_of(curio, library)
    for level, line, words in [("error", 2, "check digit"), ("warning", 3, "check digit"),
                               ("warning", 4, 'too like "twin.jpg", of "TWO"'), ("warning", 5, "too like"),
                               ("error", 5, 'already the barcode of "ONE"'), ("warning", 6, "too plain"),
                               ("error", 7, "cover.jpg"), ("error", 8, "secret code")]:
        assert any(problem[:2] == (level, line) and words in problem[2] for problem in found), (words, found)
    assert len(found) == 8
    assert len(cards_of(curio, library)) == 7  # each keeps its tag


def test_a_librarys_own_numbers_need_no_check_digit(curio, show):
    show.picture("a.png", "red")
    entries = [f"  B{n}: {{play: a.png, barcode: 30116001234{n:02}}}\n" for n in range(30)]
    show.map("codes:\n" + "".join(entries))
    assert problems_of(curio, show) == []


def test_names_of_files_give_barcodes_and_covers(curio, show, postcard, tmp_path):
    for name in (f"{WHALE}.mp4", "Emma (978-0-14-143958-7).mp4", "Cove.mp4", "2024-03-0107.mp4",
                 "Hardcover.mp4"):
        show.clip(name, "red", seconds=0.3)
    postcard.save(show.folder / "Cove cover.jpg")
    imported(curio, show, tmp_path / "box")
    items = {item["label"]: item for item in cards_of(curio, tmp_path / "box").values() if "play" in item}
    assert {label: item.get("barcode") for label, item in items.items()} == {
        WHALE: [WHALE], "Emma": [EMMA], "Cove": None, "2024-03-0107": None, "Hardcover": None}
    assert (items["Cove"]["looks_like"], items["Cove"]["play"]) == (["Cove cover.jpg"], "Cove.mp4")


def test_a_spreadsheet_gives_barcodes_and_covers(curio, show, postcard):
    for name in (f"{WHALE}.mp4", "emma.mp4", "slip.mp4"):
        show.clip(name, "red", seconds=0.3)
    postcard.save(show.folder / "IMG_1.jpg")
    sheet = ("ID,Title,ISBN,Barcode,Cover\n"
             "1,Moby-Dick,142437247,,\n"  # an ISBN-10 that has lost its zero
             f"2,Emma,{EMMA} (pbk.),C0012; C0013,IMG_1.jpg\n"
             "3,Slip,9780141439588,,\n")
    (show.folder / "books.csv").write_text(sheet)
    assert "check digit" in curio("new", show).stderr
    items = {item["label"]: item for item in cards_of(curio, show).values() if "play" in item}
    assert {label: item.get("barcode") for label, item in items.items()} == {
        "Moby-Dick": ["0142437247"], "Emma": [EMMA, "C0012", "C0013"], "Slip": None}
    assert (items["Emma"]["looks_like"], items["Emma"]["play"]) == (["IMG_1.jpg"], "emma.mp4")

    before = (show.folder / "content.yaml").read_text()
    curio("new", show, "--from", show.folder / "books.csv")
    assert (show.folder / "content.yaml").read_text() == before
    assert problems_of(curio, show) == []


@pytest.mark.parametrize("folder, least, in_view", [("barcodes", 0.93, 1), ("covers", 0.98, 2)])
def test_real_photos(curio, shared, folder, least, in_view):
    """`in_view` photos also show a second listed item, which their labels leave out."""
    data = shared(f"data/{folder}")
    output = subprocess.run([sys.executable, shared("tools/score-qr"), data, "--", curio.binary, "scan",
                             "--json", "--show", data], env=curio.env, capture_output=True, text=True).stdout
    totals = json.loads(output.splitlines()[-1])
    assert totals["read_rate"] >= least
    assert totals["wrong"] <= in_view


def test_a_name_may_end_in_a_short_isbn_and_a_mistyped_one_is_reported(curio, show):
    for name in "Holes 0440414806.png", "Typo 9780142437248.png":
        show.picture(name, "red")
    assert "Typo 9780142437248.png\" gets no barcode" in curio("new", show).stderr
    codes = json.loads(curio("check", show, "--json").stdout)["codes"].values()
    assert [(item["label"], item["barcode"]) for item in codes if "barcode" in item] == \
        [("Holes", ["9780440414803"])]
