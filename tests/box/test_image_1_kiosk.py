"""One boot from a USB drive, with real kernel devices. A boot is slow, so the tests share it, in order."""

import json
import re

import pytest

from rig import disks
from rig.camera import Camera
from rig.channels import wait_until
from rig.laptop import BOX_ADDRESS, Laptop
from rig.shows import BLUE, GREEN, RED, STAFF, YELLOW, make_show

AS_KIOSK = "setpriv --reuid=curio --regid=curio --clear-groups"
WRITES_A_SECOND = 8  # slow enough to cut the power between one write and the next
MOST_CUTS = 40


@pytest.fixture(scope="module")
def first_stick(share):
    return disks.fat_stick(share / "first.img", make_show(share / "red", RED))


@pytest.fixture(scope="module")
def box(boot, drive, first_stick):
    guest = boot("kiosk", usb=drive, stick=first_stick)
    guest.console.wait_for("ready")
    guest.mount_share()
    return guest


@pytest.fixture(scope="module")
def camera(box):
    return Camera(box)


def wait_for_import(box):
    """Until the new show runs, which may be a moment before or after the box says that it is in."""
    box.console.wait_for("stick", phase="working")
    for _ in range(2):
        outcome = box.console.wait_for(None, lambda line: line["event"] == "reload"
                                       or line.get("phase") in ("done", "refused"))
        assert outcome.get("ok") or outcome.get("phase") == "done", outcome


def is_off_the_network(box):
    return box.shell("{ ip -o address; ip -o link show up; } | grep -vw lo || true") == ""


def play_item(box, camera, colour, name):
    camera.show_card("ITEM")
    box.console.wait_for("play", role="item", code="ITEM")
    box.wait_for_colour(colour, name)
    camera.show_nothing()


def cuts_until(finished, box, drive, progress=lambda: None):
    """The data partition as power cuts would leave it, each with the `progress()` made before it."""
    cuts, writes = [], box.writes()

    def cut():
        nonlocal writes
        done = finished()
        if (box.writes() != writes and len(cuts) < MOST_CUTS) or done:
            made = progress()
            with box.frozen():
                writes = box.writes()
                cuts.append((disks.save_data_partition(drive, box.share / f"cut-{len(cuts)}"), made))
        return done

    box.limit_writes(WRITES_A_SECOND)
    wait_until(cut, "the writing to end")
    box.limit_writes(0)
    return cuts


def test_a_fat32_stick_that_is_there_at_boot_is_imported(box, first_stick):
    wait_for_import(box)
    box.look("imported")
    box.wait_until_stick_is_unmounted()
    box.pull()
    assert "curio-report.txt" in disks.fat_listing(first_stick)
    disks.check_fat(first_stick)


def test_the_box_is_closed(box, image):
    box.press("ctrl+alt+f2")  # on a desktop that is made a kiosk, this gives a login
    assert "squashfs ro," in box.shell("findmnt -no FSTYPE,OPTIONS /")
    status = box.shell("cat /proc/$(systemctl show -P MainPID curio)/status")
    assert "Uid:\t0" not in status and "CapBnd:\t0000000000000000" in status and "Seccomp:\t2" in status
    assert box.shell("tail -qn +2 /proc/net/{tcp,tcp6,udp,udp6}") == ""
    assert is_off_the_network(box)
    assert box.shell("grep -v '^[^:]*:[*!]' /etc/shadow || true") == ""
    assert box.shell("systemctl list-units --no-legend --state=active '*getty@*'") == ""
    assert box.shell("systemctl --failed -q") == ""
    for entry in ("1-kiosk", "2-copy", "3-unlock"):
        options = disks.run("mtype", "-i", f"{image}@@1M", f"::loader/entries/{entry}.conf")
        assert "quiet" in options and "ttyS" not in options and "CURIO_OPTIONS" not in options


def test_the_data_partition_has_grown_to_fill_the_drive(box, drive):
    data = disks.partitions(drive)[2]
    assert drive.stat().st_size - (data["start"] + data["size"]) * 512 < disks.MIB
    assert int(box.shell("findmnt -nbo SIZE /var/lib/curio")) > 0.9 * data["size"] * 512


def test_a_code_plays_its_clip(box, camera):
    play_item(box, camera, RED, "clip")


def test_the_edit_card_starts_a_sandboxed_editor_that_can_publish(box, camera):
    camera.show_card(STAFF["edit"])
    box.console.wait_for("screen", name="editor")
    camera.show_nothing()
    box.console.wait_for("editor", phase="pairing")

    def token_on_screen():
        box.look("editor").save(box.share / "screen.png")
        scanned = box.shell("HOME=/tmp curio scan /mnt/screen.png")
        return re.search(rf"http://{BOX_ADDRESS}/\?token=(\w+)", scanned)

    editor = Laptop(box)
    editor.request("POST /api/sign-in", {"secret": wait_until(token_on_screen, "the editor's code")[1]})
    assert b"createRoot" in editor.request("GET /main.js")
    assert editor.request("GET /api/preview?code=ITEM").startswith(b"\x89PNG")
    process = box.shell("systemctl show -P MainPID 'curio-editor@*'")
    assert "Seccomp:\t2" in box.shell(f"cat /proc/{process}/status")
    assert "video" not in box.shell(f"ls /proc/{process}/root/dev")

    draft = json.loads(editor.request("GET /api/draft"))
    draft = json.loads(editor.request("POST /api/edit", {
        "revision": draft["revision"], "document": "map", "act": "Type",
        "text": draft["map"]["text"].replace("{", '{"title": "Edited", ', 1)}))
    editor.request("POST /api/publish", {"revision": draft["revision"]})
    box.console.wait_for("reload", ok=True)
    assert "Edited" in box.shell("cat /var/lib/curio/show/content.yaml")

    camera.show_card(STAFF["edit"])
    box.console.wait_for("editor", phase="closed")
    camera.show_nothing()
    wait_until(lambda: is_off_the_network(box), "the network to go down")
    assert box.shell("ss -Hltun") == ""
    box.console.wait_for("screen", name="idle")


def test_on_a_cable_with_no_router_the_box_chooses_an_address(box, camera):
    box.shell("""rmmod e1000e
        ip link add cable type veth peer name laptop; ip netns add laptop
        ip link set laptop netns laptop up; sleep 3""")
    camera.show_card(STAFF["edit"])
    box.console.wait_for("screen", name="editor")
    camera.show_nothing()
    box.console.wait_for("editor", phase="pairing")

    def address_on_screen():
        box.look("direct-cable").save(box.share / "screen.png")
        return "http://169.254." in box.shell("HOME=/tmp curio scan /mnt/screen.png")

    wait_until(address_on_screen, "an address of its own")
    camera.show_card(STAFF["edit"])
    box.console.wait_for("editor", phase="closed")
    camera.show_nothing()
    wait_until(lambda: is_off_the_network(box), "the network to go down")
    box.console.wait_for("screen", name="idle")


def test_a_ball_steers_the_game_and_its_tune_arrives_as_midi(box, camera):
    box.shell("systemd-run --unit midi -p StandardOutput=file:/run/midi stdbuf -oL aseqdump --port Curio")
    camera.show_card("PLAY")
    box.console.wait_for("screen", name="title")
    camera.show_ball(0.25)
    box.console.wait_for("steer", lambda line: line.get("x", 0.5) > 0.65)  # the screen is a mirror
    camera.show_ball(0.75)
    box.console.wait_for("steer", lambda line: line.get("x", 0.5) < 0.35)
    box.look("game")
    camera.show_card("STOP")
    box.console.wait_for("screen", name="idle")
    assert "Note on" in box.shell("systemctl stop midi; grep -m1 'Note on' /run/midi")
    assert any((box.folder / "sound.wav").read_bytes()[44:])


def test_scanning_resumes_when_the_camera_is_plugged_in_again(box, camera):
    camera.show_nothing()
    box.console.skip_events()
    camera.unplug()
    box.console.wait_for("fault", part="camera")
    box.look("no-camera")
    camera.plug()
    box.console.wait_for("recovered", part="camera")
    play_item(box, camera, RED, "camera-back")


def test_power_cuts_during_an_import_leave_the_old_show_or_the_new(box, drive, share):
    new = make_show(share / "yellow", YELLOW, ballast_mib=3)
    box.console.skip_events()
    seen = len(box.console.events)
    box.plug(disks.fat_stick(share / "yellow.img", new))
    cuts = cuts_until(lambda: "done" in (line.get("phase") for line in box.console.events[seen:]), box, drive)
    box.pull()

    wholes = [disks.fingerprint(share / "red"), disks.fingerprint(new)]
    found = [wholes.index(disks.recover(cut)[0]) for cut, _ in cuts]
    print(f"{len(found)} cuts: {found.count(0)} left the old show, and {found.count(1)} the new")
    assert len(found) >= 6 and found == sorted(found) and (found[0], found[-1]) == (0, 1)


def test_power_cuts_while_saving_scores_lose_none_that_was_saved(box, drive):
    scores = {101, 102}
    (box.share / "save").write_text(f"""
        for score in {" ".join(map(str, scores))}; do
            printf 'CUT\\t%s\\n' $score >/tmp/score
            {AS_KIOSK} curio scores import /tmp/score --game breakout --state /var/lib/curio/state
            echo "score $score is saved"
        done""")

    def saved():
        return {score for score in scores if f"score {score} is saved" in box.console.text}

    box.shell("systemd-run bash -e /mnt/save")
    cuts = cuts_until(lambda: saved() == scores, box, drive, saved)
    for cut, promised in cuts:
        assert disks.recover(cut)[1] >= promised
    print(f"{len(cuts)} cuts")
    assert len(cuts) >= 6


@pytest.mark.parametrize("kind, colour", [("exfat", GREEN), ("ntfs", BLUE)])
def test_a_stick_that_is_plugged_in_later_is_imported(box, camera, share, kind, colour):
    stick = disks.other_stick(box, kind, make_show(share / kind, colour))
    box.console.skip_events()
    box.plug(stick)
    wait_for_import(box)
    box.wait_until_stick_is_unmounted()
    # As the copy of a large file does, this keeps the stick in use for longer than it may lie idle.
    seen = box.shell("""nsenter --mount --target $(systemctl show -P MainPID curio) sh -ec '
                        exec <$(ls /run/curio/sticks/*/curio/curio-report.txt)
                        sleep 5; cat; grep /run/curio/sticks /proc/mounts'""")
    assert "The new show is in" in seen and "rw,nosuid,nodev,noexec" in seen
    box.wait_until_stick_is_unmounted()
    box.pull()
    play_item(box, camera, colour, kind)


def test_a_strangers_stick_waits_and_gets_nothing(box, camera, share):
    stick = disks.fat_stick(share / "stranger.img", make_show(share / "stranger", RED, owned=False))
    before = disks.fat_listing(stick)
    box.console.skip_events()
    box.plug(stick)
    box.console.wait_for("stick", phase="waiting")
    box.look("waiting")
    box.console.wait_for("stick", phase="refused")
    box.pull()
    assert disks.fat_listing(stick) == before
    play_item(box, camera, BLUE, "after-stranger")


def test_the_undo_card_brings_the_show_before_back(box, camera):
    camera.show_card(STAFF["undo"])
    box.console.wait_for("screen", name="undo")
    camera.show_nothing()
    box.shell("sleep 4")  # a card counts again once it has been away for a while
    box.look("undo")
    camera.show_card(STAFF["undo"])
    wait_for_import(box)
    play_item(box, camera, GREEN, "undone")


def test_the_kiosk_never_restarted_and_the_system_is_unchanged(box, drive, image):
    assert box.shell("systemctl show -P NRestarts curio") == "0"
    box.cut_power()  # the next tests boot this drive again
    assert disks.same_system(drive, image)
