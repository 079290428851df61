"""Whose stick it is, and what an export holds and restores."""

import csv
import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from support.footage import Show, card
from support.owner import EXPORT, STAFF, STATUS, cards_of, contents, edit_map, media, outcome, visit
from support.waiting import wait_until


def test_a_strangers_stick_changes_nothing_learns_nothing_and_is_not_decoded(box, new, old, sticks, webcam):
    with (old.folder / "content.yaml").open("a") as map_file:
        map_file.write("  STATUS: {command: status}\n")
    new.map("title: Rude\ncodes: {RUDE: {label: Rude, play: new.mp4}, STATUS: {command: status}}")
    (new.folder / "key.txt").write_text("STATUS")
    (new.folder / "new staff cards").mkdir()
    stick = sticks.fill("A", new)
    brought, before = contents(stick), contents(old.folder.parent)
    os.utime(stick / "curio/new.mp4", (1, 2))
    kiosk = box()
    stick = sticks.plug("A")
    said = " ".join(kiosk.wait_for("stick", phase="waiting")["details"])
    assert "remove: old.mp4, Old lamp" in said and "stop your staff cards" in said and "add 1 item" in \
        said and "Rude" not in said

    webcam.show(card("OLD"))
    kiosk.wait_for("play", code="OLD")
    kiosk.wait_for("screen", name="stick")
    webcam.show(card("STATUS"))
    kiosk.wait_for("screen", name="status")
    assert kiosk.wait_for("stick", timeout=120)["details"] == ["No staff card was shown."]
    assert (stick / "curio/new.mp4").stat().st_atime == 1
    assert contents(stick) == brought and contents(old.folder.parent) == before


@pytest.mark.parametrize("brings", ["map", "settings", "mistake"])
def test_a_staff_card_lets_a_stick_in_and_it_needs_none_next_time(curio, box, new, old, sticks, webcam,
                                                                  brings):
    if brings == "settings":
        shutil.rmtree(new.folder)
        Show(new.folder)
        (new.folder / "settings.yaml").write_text("volume: 20")
    elif brings == "mistake":
        new.map("codes:\n  A: [\n")
    phase = "refused" if brings == "mistake" else "done"
    sticks.fill("A", new)
    kiosk = box()
    sticks.plug("A")
    kiosk.wait_for("stick", phase="waiting")
    webcam.show(card(STATUS))
    assert outcome(kiosk)["phase"] == phase
    webcam.show()
    (sticks.pull("A") / "curio/notes.txt").write_text("changed")
    kiosk.wait_for("stick", phase="gone")
    visit(kiosk, sticks, "A", phase)

    kiosk.stop()
    assert kiosk.seen("code", known=True, command="status")
    assert "STAFF-" not in \
        json.dumps(kiosk.events) + kiosk.log + (curio.home / ".local/state/curio/curio.log").read_text()


def test_a_mistake_in_a_staff_entry_does_not_put_its_code_in_the_log(curio, show):
    secret = "k3x9-22mq-ppw7-zz"
    show.map(f"codes:\n  {secret}: {{command: status}}\n  {secret}: {{command: export}}\n"
             f"{STATUS}: {{command: undo}}")
    kiosk = curio.start(show)
    kiosk.wait_for("ready")
    assert len(kiosk.seen("fault", part="content")) == 2
    assert secret not in kiosk.log and STATUS not in kiosk.log


def test_one_stick_serves_several_boxes_with_one_set_of_cards(curio, box, new, old, sticks, tmp_path):
    sticks.fill("A", new, key=STATUS)
    kiosk = box()
    visit(kiosk, sticks, "A")
    kiosk.stop()
    second = tmp_path / "second"
    kiosk = curio.start(second / "show", "--sticks", sticks.mounts, "--state", second / "state")
    kiosk.wait_for("ready")
    visit(kiosk, sticks, "A")
    assert cards_of(curio, second / "show") == cards_of(curio, old)


@pytest.mark.parametrize("broken", ["settings.yaml", "show/content.yaml"])
def test_a_box_with_an_unreadable_file_is_not_open_to_all(box, new, old, settings, sticks, broken):
    file = old.folder.parent / broken
    file.write_text(file.read_text() + "oops: [\n")
    sticks.fill("A", new, key=STATUS if broken == "settings.yaml" else None)
    visit(box(), sticks, "A", "waiting")


def test_a_stick_can_ask_for_new_staff_cards(curio, box, old, sticks):
    folder = sticks.fill("A", key=STATUS) / "curio"
    (folder / "New staff cards").mkdir()
    sticks.fill("stale", old)
    kiosk = box()
    assert visit(kiosk, sticks, "A")[1]["message"] == "Print the new staff cards"
    assert not cards_of(curio, old).keys() & STAFF.keys() and "OLD" in cards_of(curio, old)
    assert (folder / "curio-cards-new.pdf").exists() and not (folder / "New staff cards").exists()
    visit(kiosk, sticks, "A", "remark")
    visit(kiosk, sticks, "stale", "waiting")


def test_staff_cards_are_not_renewed_unless_the_new_ones_reach_the_stick(curio, mounts, box, old, sticks):
    (sticks.fill("A", key=STATUS) / "curio/new-staff-cards.txt").touch()
    stick = sticks.plug("A")
    mounts.mount("--bind", "-o", "ro", stick, stick)
    assert outcome(box())["phase"] == "refused"
    assert STAFF.keys() <= cards_of(curio, old).keys()


def test_an_owner_who_has_lost_everything_gets_cards_on_an_empty_stick(curio, box, new, old, settings,
                                                                       sticks):
    settings.write_text("stick_key: forgotten")
    (sticks.mounts / "unlocked").touch()
    sticks.fill("A")
    sticks.fill("B", new)
    before = cards_of(curio, old)
    kiosk = box()
    assert outcome(kiosk)["message"] == "The next stick is let in"
    folder, _ = visit(kiosk, sticks, "A")
    assert (folder / "curio-cards.pdf").exists() and STATUS in (folder / "content.yaml").read_text()
    assert before.items() <= cards_of(curio, old).items()
    visit(kiosk, sticks, "B", "waiting")


def test_an_export_goes_only_to_a_proven_stick_or_one_plugged_in_after_the_card(box, old, sticks, webcam):
    with (old.folder / "content.yaml").open("a") as map_file:
        map_file.write("  EXPORT: {command: export}\n")
    for name in "stranger", "guesser", "staff":
        sticks.fill(name)
    kiosk = box()
    stranger = sticks.plug("stranger")
    kiosk.wait_for("stick", phase="remark")
    webcam.show(card("EXPORT"))
    kiosk.wait_for("stick", phase="working")
    guesser, _ = visit(kiosk, sticks, "guesser", "waiting")

    webcam.show(card(EXPORT))
    kiosk.wait_for("stick", phase="working")
    staff, _ = visit(kiosk, sticks, "staff")
    assert not os.listdir(stranger) and not os.listdir(guesser.parent) and os.listdir(staff.parent)


@pytest.fixture
def exported(curio, box, new, old, sticks, webcam, tmp_path):
    """An export on stick A, which is still plugged in, and has a show of its own too."""
    (tmp_path / "scores.txt").write_text("=A1\t120\n")
    curio("scores", "import", tmp_path / "scores.txt", "--game", "breakout", "--board", "normal")
    with closing(sqlite3.connect(curio.home / ".local/state/curio/curio.db")) as database, database:
        database.execute("INSERT INTO memory VALUES ('calibration', 'as it was taught')")
    sticks.fill("A", new)
    kiosk = box()
    webcam.show(card("OLD"))
    kiosk.wait_for("play", code="OLD")
    webcam.show(card(EXPORT))
    kiosk.wait_for("stick", phase="working")
    stick = sticks.plug("A")
    kiosk.wait_for("stick", phase="done")
    kiosk.stop()
    export, = stick.glob("curio-export-*")
    return export


def records(curio, show, *state):
    return [json.loads(curio(*command, *state, "--json").stdout) for command in (["scores"], ["stats", show])]


def test_an_export_holds_everything_and_restores_it_on_a_new_box(curio, box, exported, old, sticks, project,
                                                                 tmp_path):
    assert contents(exported / "curio") == {**contents(old.folder), "settings.yaml": b"volume: 50\n"}
    assert "old.mp4" in contents(old.folder), "the stick's own show was not imported"
    scores, counts = (list(csv.DictReader((exported / name).read_text("utf-8-sig").splitlines()))
                      for name in ("scores.csv", "counts.csv"))
    assert [(row["name"], row["score"]) for row in scores] == [("'=A1", "120")]
    assert [row["label"] for row in counts] == ["Old lamp"]
    assert "screen: headless" in (exported / "log.txt").read_text()
    assert (exported / "curio-cards.pdf").read_bytes().startswith(b"%PDF")
    assert (exported / "visitor-report.pdf").read_bytes().startswith(b"%PDF")

    kiosk = box()
    assert not kiosk.sees_within(2, "stick"), "left in over a restart"
    kiosk.stop()

    second = tmp_path / "second"
    shutil.copytree(project / "content/demo", second / "show")
    options = (second / "show", "--sticks", sticks.mounts, "--settings", second / "settings.yaml",
               "--state", second / "state")
    kiosk = curio.start(*options)
    assert "Restore" in kiosk.wait_for("stick", phase="waiting")["message"]
    assert outcome(kiosk)["message"] == "The export is restored"
    kiosk.wait_for("ready")
    kiosk.stop()
    assert media(second / "show") == media(old.folder)
    assert (second / "settings.yaml").read_text() == "volume: 50\n"
    assert cards_of(curio, old).items() <= cards_of(curio, second / "show").items()
    assert records(curio, second / "show", "--state", second / "state") == records(curio, old)
    with closing(sqlite3.connect(second / "state/curio.db")) as database:
        assert database.execute("SELECT value FROM memory").fetchall() == [("as it was taught",)]
    assert not curio.start(*options).sees_within(3, "stick"), "left in over a restart"


def test_a_new_box_imports_a_folder_that_was_changed_after_the_export(curio, exported, new, sticks, project,
                                                                      tmp_path):
    folder = sticks.pull("A") / "curio"
    shutil.rmtree(folder)
    shutil.copytree(folder.parent / exported.name / "curio", folder)
    shutil.copy(new.folder / "new.mp4", folder)
    edit_map(folder, lambda codes: codes.update(LATER="new.mp4"))
    show = shutil.copytree(project / "content/demo", tmp_path / "second/show")
    sticks.plug("A")
    kiosk = curio.start(show, "--sticks", sticks.mounts, "--state", tmp_path / "second/state",
                        "--settings", tmp_path / "second/settings.yaml")
    assert kiosk.wait_for("stick", phase="done")["message"] == "The export is restored"
    wait_until(lambda: (show / "new.mp4").exists(), "the folder's import")
    assert (show / "old.mp4").exists()


def test_a_claimed_box_restores_only_for_a_staff_card_and_doubles_nothing(curio, box, exported, new, old,
                                                                          sticks, webcam):
    shutil.rmtree(sticks.pull("A") / "curio")
    before = records(curio, old)
    assert curio("import", new, old).returncode == 0
    kiosk = box()
    wait_until(lambda: kiosk.seen("play"), "the show")
    sticks.plug("A")
    assert "remove: New" in " ".join(kiosk.wait_for("stick", phase="waiting")["details"])
    webcam.show(card(STATUS))
    assert outcome(kiosk)["phase"] == "done"
    assert "OLD" in cards_of(curio, old) and records(curio, old) == before


def test_an_export_of_format_1_is_restored_from_its_tables(curio, old, tmp_path):
    export = tmp_path / "stick/curio-export-2026-12-01"
    shutil.copytree(old.folder, export / "curio")
    (export / "log.txt").touch()
    (export / "scores.csv").write_text(
        '\ufeffgame,board,name,score,day\r\n"drive","meadow","\'=A",31200,"2026-11-30"\r\n')
    (export / "counts.csv").write_text(
        '\ufeffday,kind,name,label,plays,completions\r\n2026-11-30,item,"OLD","",3,2\r\n')
    state = "--state", tmp_path / "state"
    assert curio("import", export.parent, tmp_path / "restored", *state).returncode == 0
    [score], [count] = records(curio, tmp_path / "restored", *state)
    assert (score["name"], score["score"], score["unit"], score["day"]) == ("=A", 31200, "ms", "2026-11-30")
    assert (count["label"], count["plays"], count["completions"]) == ("Old lamp", 3, 2)
