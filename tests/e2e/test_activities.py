"""Finales, hunts, quizzes and bubbles, through the real camera, recognisers and store."""

import json
import signal
import subprocess

import pytest
from PIL import Image, ImageDraw, ImageEnhance

from support.footage import camera_film, card
from support.owner import cards_of


@pytest.fixture
def things(show, project):
    """`things(more)` writes a map of a tag, a barcode and a picture, and then more."""
    show.picture("a.png", "red")
    Image.open(project / "content/demo/postcard.jpg").save(show.folder / "cove.jpg")

    def write(more):
        show.map("games: []\ncodes:\n"
                 "  TAG: {label: Lamp, play: a.png, seconds: 0.5}\n"
                 "  BOOK: {label: Whale, play: a.png, seconds: 0.5, barcode: 9780142437247}\n"
                 "  COVE: {label: Cove, play: cove.jpg, seconds: 0.5, looks_like: cove.jpg}\n" + more)
        return show

    return write


def test_the_bot_plays_a_hunt_and_a_quiz_which_are_counted(curio, things):
    show = things("hunts: {mine: {find: [BOOK, COVE], finale: {play: a.png, seconds: 0.5}}}\n"
                  "quizzes: {all: {length: 2}}\n")
    kiosk = curio.start(show, camera="bot")
    kiosk.wait_for("hunt", name="mine", phase="start", found=0, of=2)
    for by, found in ("barcode", 1), ("picture", 2):
        kiosk.wait_for("code", by=by)
        kiosk.wait_for("hunt", phase="found", found=found)
    kiosk.wait_for("hunt", phase="done")
    kiosk.wait_for("play", role="finale")
    kiosk.wait_for("quiz", name="all", phase="done", score=200)
    kiosk.wait_for("screen", name="scores")
    kiosk.stop()
    rows = json.loads(curio("stats", "--json").stdout)
    counts = {(row["kind"], row["name"]): row["completions"] for row in rows}
    assert (counts["hunt", "mine"], counts["quiz", "all"]) == (1, 1)
    scores = json.loads(curio("scores", "--game", "quiz", "--json").stdout)
    assert [score["score"] for score in scores] == [200]


def test_a_file_called_finale_plays_when_all_is_shown_despite_a_power_cut(curio, show, webcam):
    for name in "a.mp4", "b.mp4", "Finale.mp4":
        show.clip(name, "red", seconds=1.5)
    curio("new", show)
    codes = {item.get("play") or item.get("command"): code for code, item in cards_of(curio, show).items()}
    assert "Finale.mp4" not in codes and "reset" in codes
    webcam.show(card(codes["a.mp4"]))
    kiosk = curio.start(show, camera=webcam)
    kiosk.wait_for("play", role="item")
    kiosk.wait_for("screen", name="idle")
    kiosk.process.send_signal(signal.SIGKILL)
    webcam.show(card(codes["b.mp4"]))
    curio.start(show, camera=webcam).wait_for("play", role="finale", file="Finale.mp4")


def test_check_names_each_mistake_and_keeps_the_rest(curio, things):
    show = things("  GO: {hunt: mnie}\n"
                  "hunts:\n"
                  "  mine: {find: [TAG, BOKO, Cove, TAG, {code: BOOK, clue: lost.jpg}]}\n"
                  "  empty: {find: []}\n"
                  "quizzes:\n"
                  "  q: {questions: [{ask: Which}, {ask: {sound: broken.mp3}, answer: TAG}]}\n")
    (show.folder / "broken.mp3").write_text("no sound")
    report = json.loads(curio("check", show, "--json").stdout)
    found = [(problem["line"], problem["message"]) for problem in report["problems"]]
    for line, words in [(6, 'did you mean "mine"'), (8, 'did you mean "BOOK"'), (8, 'did you mean "COVE"'),
                        (8, "twice"), (8, "lost.jpg"), (9, "nothing to find"), (11, "no answer"),
                        (11, "broken.mp3")]:
        assert any(problem[0] == line and words in problem[1] for problem in found), (words, found)
    assert len(found) == 8
    assert set(report["codes"]) == {"TAG", "BOOK", "COVE", "HUNT-MINE", "QUIZ-Q"}


def test_a_question_needs_no_quotes_and_slips_in_barcodes_are_named(curio, things):
    show = things("  A: {label: Which? Why ?, play: a.png, barcode: '9780764544200, 9780679601050'}\n"
                  "  B: {play: a.png, barcode: [9.78038E+12, 978O596008574], isbn: 1}\n"
                  "quizzes: {q: {questions: [{ask: Which has a whale?, answer: BOOK}]}}\n")
    report = json.loads(curio("check", show, "--json").stdout)
    assert report["codes"]["A"]["label"] == "Which? Why ?"
    messages = " ".join(problem["message"] for problem in report["problems"])
    assert "[first, second]" in messages and 'did you mean "barcode"' in messages
    show.map("codes: {B: {play: a.png, barcode: [9.78038E+12, 978O596008574]}}")
    assert all(words in curio("check", show).stdout for words in ("lost digits", "letter O"))


def test_hunts_and_quizzes_get_printed_cards(curio, things, tmp_path):
    show = things("hunts: {mine: {label: Down the mine}}\nquizzes: {all: }\n")
    assert curio("cards", show, "-o", tmp_path / "cards.pdf").returncode == 0
    text = " ".join(subprocess.check_output(["pdftotext", tmp_path / "cards.pdf", "-"], text=True).split())
    assert all(words in text for words in ("Down the mine", "HUNT-MINE", "Quiz", "QUIZ-ALL"))


def test_movement_pops_bubbles_and_changes_of_light_do_not(curio, things, project, tmp_path):
    postcard = Image.open(project / "content/demo/postcard.jpg")
    room = postcard.transpose(Image.FLIP_LEFT_RIGHT).resize((640, 480))
    gains = [0.6, 0.7, 0.6, 0.7, 1.2, 1.2, 0.3, 1] * 5
    lit = [(ImageEnhance.Brightness(room).enhance(gain), 0.1) for gain in gains]

    def with_arm(left):
        frame = room.copy()
        ImageDraw.Draw(frame).rectangle((left, 100, left + 50, 400), "black")
        return frame, 0.1

    film = camera_film(tmp_path / "film.mp4", *lit, *map(with_arm, list(range(0, 600, 30)) * 2))
    kiosk = curio.start(things("theme: {mirror: large}\n"), camera=film)
    ready = kiosk.wait_for("ready")
    assert kiosk.wait_for("bubble")["t"] - ready["t"] >= 4
