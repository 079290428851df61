"""Scores are won in the kiosk, and looked after with `curio scores`."""

import json
import signal

import pytest


def listed(curio, *options):
    scores = json.loads(curio("scores", "--json", *options).stdout)
    return [(score["name"], score["score"]) for score in scores]


def imported(curio, text, *options):
    (curio.home / "in.txt").write_bytes(text.encode() if isinstance(text, str) else text)
    return curio("scores", "import", "in.txt", *options)


def test_the_bot_wins_enters_its_initials_and_finds_them_after_a_kill(curio, show):
    show.map("games: {breakout: {levels: [[XX]], lives: 9, difficulty: kids}}")
    kiosk = curio.start(show, "--game", "breakout", "--seed", 2, "--window", "320x180", camera="bot")
    won = kiosk.wait_for("game", phase="over", won=True, timeout=240)
    kiosk.wait_for("screen", name="initials")
    assert listed(curio) == [("", won["score"])], "it is safe before it has a name"
    kiosk.wait_for("screen", name="scores", timeout=120)
    kiosk.wait_for("screen", name="idle")
    kiosk.process.send_signal(signal.SIGKILL)
    kiosk.wait_for_exit()

    assert curio("run", show, "--headless", "--camera", "none", "--for", 0.2).returncode == 0
    assert listed(curio, "--today", "--board", "kids") == [("BOT", won["score"])]


def test_scores_go_in_and_out_as_text_and_can_be_removed(curio):
    assert "No scores" in curio("scores").stdout
    for _ in range(2):
        assert imported(curio, "\ufeffName\tScore\r\nZoë\t120\r\n\r\n\t50\r\nO'B\t900\r\n").returncode == 0
    assert curio("scores", "export").stdout == "O'B\t900\nZoë\t120\n\t50\n"

    assert "breakout, hard" in imported(curio, "ADA\t70\n", "--board", "Hard").stdout
    assert curio("scores", "remove", "ZOË").returncode == 0
    assert curio("scores", "remove", "nobody").returncode == 1
    assert curio("scores", "remove").returncode == 2
    assert listed(curio) == [("ADA", 70), ("O'B", 900), ("", 50)]
    curio("scores", "clear", "--board", "normal")
    assert listed(curio) == [("ADA", 70)]


@pytest.mark.parametrize("line, cure", [(b"BOB 12", "a tab"), (b"BOB\tmany", "number"),
                                        (b"\x1b[2J\t5", "letters")])
def test_a_bad_line_is_named_and_nothing_is_imported(curio, line, cure):
    result = imported(curio, b"ADA\t70\n" + line)
    assert result.returncode == 1
    assert "in.txt:2:" in result.stderr and cure in result.stderr and "\x1b" not in result.stderr
    assert listed(curio) == []
