"""The editor's guards and its care of the owner's work, without a browser."""

import io
import json
import signal
import socket
import subprocess
import zipfile

import pytest

from support.editor import Client
from support.waiting import TIMEOUT


def map_of(show):
    return (show.folder / "content.yaml").read_text()


def test_an_empty_folder_becomes_a_show_and_a_foreign_one_is_left_alone(curio, editor_of, show, tmp_path):
    editor = editor_of(show)
    assert editor.link.startswith("http://127.0.0.1:")
    assert curio("check", show).returncode == 0
    assert "another editor" in curio("edit", show, "--no-browser").stderr
    editor.process.send_signal(signal.SIGTERM)
    assert editor.process.wait(TIMEOUT) == 0
    (tmp_path / "site").mkdir()
    (tmp_path / "site/content.yaml").write_text("pages: [home]\n")
    assert "not a show" in curio("edit", tmp_path / "site", "--no-browser").stderr


def test_strangers_other_sites_and_excess_are_refused(editor_of, old):
    editor = editor_of(old)
    stranger = Client(editor.link)
    assert not stranger.sign_in("0" * 32)
    for path in "/", "/api/draft", "/api/clip?name=old.mp4":
        assert stranger.request("GET", path)[0] == 403
    assert stranger.request("POST", "/api/sign-in", b" " * 1000)[0] == 413
    assert editor.request("GET", "/api/draft", Host="rebound.example:" + editor.host.split(":")[1])[0] == 403
    assert editor.request("POST", "/api/discard", {}, Origin="http://127.0.0.1:1")[0] == 403
    assert editor.request("POST", "/api/discard", {}, **{"X-Curio": None})[0] == 403
    assert editor.request("POST", "/api/edit", b"[" * 100_000)[0] == 400
    assert editor.request("POST", "/api/edit", b"", **{"Content-Length": str(10**9)})[0] == 413
    assert "script-src 'self';" in editor.request("GET", "/")[1]["Content-Security-Policy"]
    assert 429 in [stranger.request("GET", "/")[0] for _ in range(200)]
    assert editor.request("GET", "/api/draft")[0] == 200


def test_paths_stay_in_the_show_and_uploads_never_run(editor_of, old, new, tmp_path):
    editor = editor_of(old)
    outside = new.folder / "new.mp4"
    for name in outside, "../../show/new.mp4", "content.yaml":
        assert editor.request("GET", f"/api/clip?name={name}")[0] == 404
    assert editor.request("GET", "/../content.yaml")[0] == 404
    assert "outside the show" in editor.type(f"codes: {{A: {outside}}}")["error"]
    names = "../a.mp4", "/a.mp4", ".hidden/a.mp4", "page.html", "content.yaml", "a\n.mp4"
    answers = editor.post("offer", files=[{"name": name, "bytes": 1, "modified": 0} for name in names])
    assert all("leftOut" in answer for answer in answers)

    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
    editor.add({"drawing.svg": drawing, "page.mp4": b"<script>alert(1)</script>"})
    assert editor.request("GET", "/api/clip?name=drawing.svg")[0] == 404
    assert editor.request("GET", "/api/picture?name=drawing.svg")[2].startswith(b"\xff\xd8")
    _, headers, _ = editor.request("GET", "/api/clip?name=page.mp4")
    assert (headers["Content-Type"], headers["X-Content-Type-Options"]) == ("video/mp4", "nosniff")
    status, _, part = editor.request("GET", "/api/clip?name=page.mp4", Range="bytes=1-6")
    assert (status, part) == (206, b"script")


def test_an_upload_and_a_draft_outlast_a_kill(curio, editor_of, old, new):
    data = (new.folder / "new.mp4").read_bytes()
    files = [{"name": "old.mp4", "bytes": len(data), "modified": 1}]
    editor = editor_of(old)
    assert "too little space" in editor.post("offer", files=[{**files[0], "bytes": 9 * 10**11}])["error"]
    editor.type(map_of(old).replace("Old lamp", "Lamp"))
    [answer] = editor.post("offer", files=files)
    for _ in range(2):  # the first answer was lost
        editor.request("PUT", f"/api/piece?id={answer['id']}&offset=0", data[:1000])
    editor.kill()

    editor = editor_of(old)
    assert editor.post("offer", files=files) == [{"id": answer["id"], "received": 1000}]
    assert "not all arrived" in editor.post("files", files=files, asItems=True)["error"]
    editor.request("PUT", f"/api/piece?id={answer['id']}&offset=1000", data[1000:])
    assert editor.post("files", files=files, asItems=True)["names"] == ["old 2.mp4"]
    editor.kill()

    assert "Old lamp" in map_of(old)
    assert editor_of(old).publish()["ok"]
    assert "label: Lamp" in map_of(old) and (old.folder / "old 2.mp4").read_bytes() == data
    assert json.loads(curio("history", old, "--json").stdout)[0]["cause"] == "editor"


def test_the_page_gets_the_messages_of_check_and_a_broken_clip_is_not_published(curio, editor_of, old):
    editor = editor_of(old)
    before = map_of(old)
    editor.add({"broken.mp4": b"not a clip"})
    assert [problem["keys"][0] for problem in editor.problems()] == ["codes"]
    assert not editor.publish()["ok"] and map_of(old) == before
    editor.change("undo")
    assert not editor.get("draft")["hasChanges"]
    editor.type(before + "  A: {play: old.mp4, from: 9:00}\n  B: {ply: old.mp4}\n")
    shown = [(problem["line"], problem["message"]) for problem in editor.problems()]
    old.map(editor.get("draft")["map"]["text"])
    checked = json.loads(curio("check", old, "--json").stdout)["problems"]
    assert len(shown) >= 2 and shown == [(problem["line"], problem["message"]) for problem in checked]


def test_nobody_overwrites_anybody_silently(curio, editor_of, old, new):
    editor = editor_of(old)
    stale = editor.get("state")["revision"]
    editor.type("title: Mine # a comment\n" + map_of(old))
    assert "omeone else" in editor.post("edit", revision=stale, document="map", text="", act="Type")["error"]

    (new.folder / "content.yaml").unlink()
    assert curio("import", new, old, "--add").returncode == 0
    old.map("title: Theirs\n" + map_of(old))
    assert not editor.publish()["ok"] and "Theirs" in map_of(old)
    review = editor.get("review")
    assert review["changes"]["added"] == ["New"] and review["conflicts"] == ["title"]
    editor.change("rebase")
    assert editor.publish()["ok"]
    assert "title: Mine # a comment" in map_of(old) and "new.mp4" in map_of(old)
    assert "Theirs" in [version["title"] for version in json.loads(curio("history", old, "--json").stdout)]


def test_a_map_that_is_broken_by_hand_gives_way_to_the_draft_and_is_kept(curio, editor_of, old):
    old.picture("by hand.png", "red")
    editor = editor_of(old)
    editor.type(map_of(old) + "  NEW: by hand.png\n")
    old.map("codes: [broken\n")
    review = editor.get("review")
    assert review["changes"]["removed"] == [] and "mistake" in review["conflicts"][0]
    editor.change("rebase")
    assert editor.publish()["ok"] and curio("check", old).returncode == 0
    assert "broken" in "".join(file.read_text() for file in old.folder.parent.glob(".*history/*/show/*.yaml"))


def test_a_draft_keeps_a_file_that_an_import_removes(curio, editor_of, old, new):
    editor = editor_of(old)
    editor.type(map_of(old).replace("Old lamp", "Lamp"))
    assert curio("import", new, old).returncode == 0
    assert editor.get("review")["conflicts"] == ["Lamp"]
    editor.change("rebase")
    assert editor.publish()["ok"] and curio("check", old).returncode == 0
    assert (old.folder / "old.mp4").exists() and (old.folder / "new.mp4").exists()


def test_a_backup_restores_everything_from_its_zip_or_its_folder(curio, editor_of, old, settings, tmp_path):
    old.picture("glöwr 灯.png", "red")
    old.map(map_of(old) + "  P: glöwr 灯.png\n")
    (tmp_path / "scores.txt").write_text("MIA\t500\n")
    curio("scores", "import", tmp_path / "scores.txt")
    editor = editor_of(old, "--settings", settings)
    assert editor.finish(editor.post("backup"))["result"] == {"leftOut": []}
    data = editor.request("GET", "/api/backup.zip")[2]
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = {name: archive.read(name) for name in archive.namelist()}
    for name, files in ("zip", {"backup.zip": data}), ("folder", unpacked):
        box = tmp_path / name
        other = editor_of(box / "show", "--settings", box / "settings.yaml", "--state", box / "state")
        assert other.finish(other.post("restore", files=other.send(files, backup=True)))["result"]["ok"]
        assert (box / "show/glöwr 灯.png").exists() and (box / "settings.yaml").read_text() == "volume: 50\n"
        assert [score["name"] for score in other.get("scores")["scores"]] == ["MIA"]

    with zipfile.ZipFile(escaping := io.BytesIO(), "w") as archive:
        archive.writestr("../../../escaped.txt", "x")
    for data in escaping.getvalue(), b"no zip":
        files = editor.send({"b.zip": data}, backup=True)
        assert "error" in editor.finish(editor.post("restore", files=files))
    assert not list(tmp_path.rglob("escaped.txt"))


@pytest.fixture
def at_kiosk(curio, old):
    """An editor for which the test is the kiosk. Gives its process, and the kiosk's end of their socket."""
    own, editors = socket.socketpair()
    with own, editors:
        process = subprocess.Popen([curio.binary, "edit", old.folder, "--kiosk", "--network", "--address",
                                    "127.0.0.1"], env=curio.env, stdin=editors)
        own.settimeout(TIMEOUT)
        yield process, own
        process.kill()
        process.wait()


def test_at_a_kiosk_the_pin_works_once_and_the_editor_ends_with_its_link(at_kiosk):
    process, link = at_kiosk
    messages = (json.loads(line) for line in link.makefile())
    pairing = next(messages)
    first, second = Client(pairing["link"]), Client(pairing["link"])
    assert first.sign_in(pairing["pin"]) and next(messages) == {"type": "open"}
    assert not second.sign_in(pairing["pin"]) and not second.sign_in()
    first.post("pairing")
    assert second.sign_in(next(messages)["pin"])
    link.shutdown(socket.SHUT_RDWR)
    assert process.wait(TIMEOUT) == 0
