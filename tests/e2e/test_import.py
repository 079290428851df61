"""`curio import`: what it takes, what it refuses, and what becomes of printed cards."""

import os
import shutil
import subprocess

import pytest
import yaml

from support.footage import Show, card, ffmpeg
from support.owner import STAFF, STATUS, cards_of, codes_of, contents, edit_map, imported, media, refusal


@pytest.fixture
def plain(tmp_path):
    """Media with no map."""
    show = Show(tmp_path / "plain")
    show.picture("Moon.PNG", "red")
    show.picture("IMG_0042.png", "green")
    return show


def test_bad_captions_are_named_but_refuse_no_import(curio, old, plain):
    plain.clip("Talk.mp4", "red")
    (plain.folder / "Talk.srt").write_bytes(b"{\\rtf1 saved from a word processor}")
    assert "Talk.srt" in imported(curio, plain, old)
    assert "Talk.mp4" in codes_of(curio, old)


def test_an_import_replaces_the_whole_show_and_leaves_litter_behind(curio, new, old):
    wanted = media(new.folder)
    for litter in (".DS_Store", "._new.mp4", "Thumbs.db", "curio-report-2.txt"):
        (new.folder / litter).write_text("litter")
    brought = contents(new.folder)
    imported(curio, new, old)
    assert media(old.folder) == wanted
    assert contents(new.folder) == brought, "an owner's own map is not changed by a script"


def test_an_import_can_make_a_new_folder_from_a_whole_stick(curio, new, sticks, tmp_path):
    imported(curio, sticks.fill("A", new), tmp_path / "fresh/show/")
    assert media(tmp_path / "fresh/show") == media(new.folder)


@pytest.mark.parametrize("text", ["title: My thesis\n", "title: Site\nintro: Welcome\npages: [a, b]\n",
                                  "codes: [200, 404]\n", "- a list\n"])
def test_another_programs_content_yaml_does_not_make_a_show(curio, new, old, text):
    old.map(text)
    assert "not a show" in refusal(curio, new, old)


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


@pytest.mark.parametrize("saved", ["blue-heron".encode("utf-16"), b'"blue-heron"\r', b"stick_key: blue-heron",
                                   "\n \u201cblue-heron\u201d \n".encode(), b"another\r\nblue-heron\r\n"])
def test_the_key_may_be_saved_in_any_way(curio, new, old, settings, saved):
    settings.write_text("stick_key: blue-heron")
    (new.folder / "Key.txt.txt").write_bytes(saved)
    imported(curio, new, old, "--settings", settings)


@pytest.mark.parametrize("text",
                         ["volume: [\nstick_key: abc", "stick_key:abc\n", "stick_kye: x\nstik_key: abc"])
def test_settings_whose_key_cannot_be_read_let_nothing_in(curio, new, old, settings, text):
    settings.write_text(text)
    assert "key is unknown" in refusal(curio, new, old, "--settings", settings)


def test_settings_change_only_the_keys_that_they_name(curio, old, settings, show):
    settings.write_text("# mine\nvolume: 80  # evenings\nstick_key: abc\nsecond_ball: green\n")
    before = contents(old.folder)
    for name, text in {"key.txt": "abc", "notes.txt": "hello",
                       "settings.yaml": "Volume: 50\nball: blue"}.items():
        (show.folder / name).write_text(text)
    assert "notes.txt" in imported(curio, show, old, "--settings", settings)
    assert settings.read_text() == \
        "# mine\nvolume: 50  # evenings\nstick_key: abc\nsecond_ball: green\nball: blue\n"
    assert contents(old.folder) == before

    (show.folder / "settings.yaml").write_text("stick_key: none\nsecond_ball: none")
    imported(curio, show, old, "--settings", settings)
    assert yaml.safe_load(settings.read_text()) == {"volume": 50, "second_ball": "none", "ball": "blue"}


@pytest.mark.parametrize("text", ["", "# nothing\n", "title: Mine\ncodes:\n",
                                  f"codes: {{{STATUS}: {{command: status}}}}"])
def test_an_empty_map_is_refused(curio, new, old, text):
    new.map(text)
    said = refusal(curio, new, old)
    assert "would empty the show" in said and "delete" not in said


def test_a_folder_past_the_limit_is_refused_by_every_command(curio, new, old):
    for number in range(20_001):
        (new.folder / f"{number}.txt").touch()
    assert "20,000 files" in refusal(curio, new, old)
    assert "20,000 files" in curio("new", new).stderr and "20,000 files" in curio("check", new).stdout


def test_the_report_names_each_loss_by_its_label(curio, new, old):
    new.picture("spare.png", "green")
    said = imported(curio, new, old)
    assert "1 card stops working" in said.splitlines()[2]
    assert "no longer work:\n  - Old lamp\n" in said and "  - New\n" in said
    assert "Not used" in said and "spare.png" in said and "new.mp4: plays while waiting" in said
    assert "STAFF-" not in said


def test_staff_cards_survive_and_missing_ones_are_added(curio, new, old):
    new.map("codes: {NEW: new.mp4, STAFF-Z7K3QD9XW2MZP4: {command: status}, OFF: {command: shutdown}}")
    said = imported(curio, new, old)
    commands = {code: item.get("command") for code, item in cards_of(curio, old).items()}
    assert STAFF.items() <= commands.items() and "calibrate" in commands.values()
    assert commands["STAFF-Z7K3QD9XW2MZP4"] == "status"
    assert 'content.yaml:1:64: warning: "OFF" is easy to guess' in said
    assert "easy to guess" in curio("check", new).stdout
    assert "has all this already" in imported(curio, new, old)


def test_adding_removes_nothing(curio, new, old, plain):
    before = cards_of(curio, old)
    imported(curio, plain, old, "--add")
    imported(curio, new, old, "--add")
    assert before.items() <= cards_of(curio, old).items()
    assert {"old.mp4", "new.mp4", "Moon.PNG"} <= codes_of(curio, old).keys()
    assert yaml.safe_load((old.folder / "content.yaml").read_text())["idle"] == ["old.mp4", "new.mp4"]


def test_a_mistake_that_the_show_runs_with_does_not_keep_an_addition_out(curio, old, plain):
    edit_map(old.folder, lambda codes: codes.update(GONE="gone.mp4"))
    assert "gone.mp4" in imported(curio, plain, old, "--add")


@pytest.mark.parametrize("with_map, options", [(True, ()), (False, ()), (False, ("--add",))])
@pytest.mark.parametrize("name", ["Moon.png", "space/Lune e\u0301te\u0301.png"])
def test_a_renamed_file_keeps_its_entry(curio, old, plain, with_map, options, name):
    (plain.folder / "Moon.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nHello\n")
    imported(curio, plain, old)
    code = codes_of(curio, old)["Moon.PNG"]
    edit_map(plain.folder, lambda codes: codes[code].update(label="Our Moon", seconds=3))
    imported(curio, plain, old)
    before = cards_of(curio, old)

    (plain.folder / "space").mkdir()
    (plain.folder / "Moon.PNG").rename(plain.folder / name)
    if not with_map:
        (plain.folder / "content.yaml").unlink()
    assert "no longer work" not in imported(curio, plain, old, *options)
    assert cards_of(curio, old) == {**before, code: {**before[code], "play": name}}
    assert "Moon.PNG" not in contents(old.folder)


def test_files_that_swap_names_keep_their_cards(curio, old, plain):
    imported(curio, plain, old, "--add")
    before = codes_of(curio, old)
    plain.picture("Moon.PNG", "green")
    plain.picture("IMG_0042.png", "red")
    imported(curio, plain, old, "--add")
    assert codes_of(curio, old)["IMG_0042.png"] == before["Moon.PNG"]


@pytest.mark.parametrize("new_first", [False, True])
def test_renumbered_files_keep_their_cards_in_a_map_that_the_box_made(curio, old, show, new_first):
    for number, colour in enumerate(["red", "green", "blue"], 1):
        show.picture(f"{number}.png", colour)
    imported(curio, show, old)
    before = codes_of(curio, old)
    for number in 3, 2, 1:
        (show.folder / f"{number}.png").rename(show.folder / f"{number + 1}.png")
    if new_first:
        show.picture("1.png", "white")
    imported(curio, show, old)
    after = codes_of(curio, old)
    assert all(after[f"{number + 1}.png"] == before[f"{number}.png"] for number in (1, 2, 3))
    assert ("1.png" in after) == new_first


def test_an_edit_that_notepad_saved_beside_the_map_is_not_ignored(curio, new, old):
    (new.folder / "content.yaml.txt").write_text("codes: {EDITED: new.mp4}")
    assert "copy any changes" in refusal(curio, new, old)


def test_a_missing_file_is_not_mistaken_for_another_items(curio, new, old):
    new.picture("lamp-1.png", "red")
    new.map("codes: {A: lamp-1.png, B: lamp-2.png}")
    said = refusal(curio, new, old)
    assert "content.yaml:1:27" in said and "lamp-1" not in said


def test_a_map_that_the_box_made_grows_and_an_owners_map_does_not(curio, new, old, plain):
    imported(curio, plain, old)
    for show, taken in ((plain, True), (new, False)):
        show.picture("later.png", "blue")
        imported(curio, show, old)
        assert ("later.png" in codes_of(curio, old)) == taken
        assert ("later.png" in (show.folder / "content.yaml").read_text()) == taken


def test_an_entry_that_was_removed_stays_removed_on_any_box(curio, old, plain, tmp_path):
    imported(curio, plain, old)
    code = codes_of(curio, old)["Moon.PNG"]
    edit_map(plain.folder, lambda codes: codes.pop(code))
    for number, target in enumerate([old, old, tmp_path / "second"]):
        plain.picture(f"later-{number}.png", (number, 0, 0))
        imported(curio, plain, target)
        assert "Moon.PNG" not in codes_of(curio, target) and f"later-{number}.png" in codes_of(curio, target)

    (plain.folder / "Moon.PNG").rename(plain.folder / "Moon again.png")
    imported(curio, plain, old)
    assert codes_of(curio, old)["Moon again.png"] == code, "its printed card works again"
