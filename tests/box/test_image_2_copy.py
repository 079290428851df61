"""The box copies itself to an internal disk and runs from it, and upgrades a disk or a USB drive."""

import re
import time

import pytest

from rig import disks
from rig.camera import Camera
from rig.channels import wait_until
from rig.shows import RED, STAFF, make_show

HIGHLIGHT = r"\x1b\[47m"


@pytest.fixture(scope="module")
def internal(share):
    """A disk with someone's partition on it."""
    file = disks.blank(share / "internal.img", 3072 * disks.MIB)
    disks.run("sfdisk", file, feed="label: gpt\nname=precious")
    return file


@pytest.fixture(scope="module")
def copier(boot, drive, internal):
    return choose_to_copy(boot("copy", usb=drive, internal=internal))


def choose_to_copy(guest):
    def is_chosen():
        time.sleep(3)  # the firmware queues presses, and gives no sign of having read them all
        entry = re.findall(HIGHLIGHT + " *(Curio|Copy|Lost)", guest.console.text)[-1]
        return entry == "Copy" or guest.press("up" if entry == "Lost" else "down")

    guest.press_until("spc", "Copy Curio")
    wait_until(is_chosen, "the menu's copy entry")
    guest.look("menu")
    guest.press("ret")
    return guest


def answer(guest, question, words):
    """Types on the keyboard, once the last thing on the screen is this question."""
    def asked():
        return question in guest.shell("cat /dev/vcs1")[-100:]

    wait_until(asked, question)
    guest.look(f"answer-{words or 'enter'}")
    guest.press(*words, "ret")


def wait_until_written(guest):
    wait_until(lambda: "Press Enter to switch off" in guest.shell("sleep 5; cat /dev/vcs1"), "the copy")
    guest.look("copied")
    assert re.search(r"minutes\.\.\. +Checking the copy\.\.\. +Done\.", guest.shell("cat /dev/vcs1"))


def test_nothing_is_written_without_the_word_erase(copier, internal):
    answer(copier, "number of a disk", "1")
    answer(copier, "Type ERASE", "yes")
    wait_until(lambda: "Nothing was changed" in copier.shell("cat /dev/vcs1"), "the refusal")
    assert [partition["name"] for partition in disks.partitions(internal)] == ["precious"]


def test_the_copy_has_partitions_of_its_own(copier, drive, internal):
    copier.shell("echo from the drive >/var/lib/curio/note")
    answer(copier, "number of a disk", "1")
    answer(copier, "Type ERASE", "erase")
    wait_until_written(copier)
    assert len({partition["uuid"] for disk in (drive, internal) for partition in disks.partitions(disk)}) == 6
    assert "Curio" in copier.shell("efibootmgr")


def test_an_upgrade_replaces_the_system_and_keeps_the_data(copier, internal, share):
    copier.shell("""mount --mkdir /dev/nvme0n1p3 /tmp/data
                    echo and from the disk >>/tmp/data/note
                    umount /tmp/data
                    dd if=/dev/zero of=/dev/nvme0n1p2 bs=1M count=1 conv=fsync  # only a new system will boot
                    udevadm settle""")
    before = disks.save_data_partition(internal, share / "before.ext4")
    assert "Done." in copier.shell(r"printf '1\nupgrade\n\n' | TERM=linux curio-copy")
    disks.run("cmp", before, disks.save_data_partition(internal, share / "after.ext4"))
    copier.press("ret")
    copier.wait_for_power_off()


def test_the_copy_runs_alone_until_the_shutdown_card(boot, internal, share):
    guest = boot("internal", internal=internal)
    guest.console.wait_for("ready")
    assert guest.shell("findmnt -no SOURCE /") == "/dev/nvme0n1p2"
    assert guest.shell("cat /var/lib/curio/note") == "from the drive\nand from the disk"

    guest.plug(disks.fat_stick(share / "last.img", make_show(share / "last", RED)))
    assert guest.console.wait_for("stick", lambda line: line["phase"] != "working")["phase"] == "done"
    guest.pull()
    camera = Camera(guest)
    camera.show_card(STAFF["shutdown"])
    guest.console.wait_for("screen", name="shutdown")
    camera.show_nothing()
    guest.look("shutdown")
    guest.shell("sleep 4")  # a card counts again once it has been away for a while
    camera.show_card(STAFF["shutdown"])
    guest.wait_for_power_off()


def test_one_usb_drive_upgrades_another_that_is_plugged_in_late(boot, drive, internal):
    old_drive = internal  # a box with a show of its own by now
    disks.spoil_root(old_drive)
    guest = choose_to_copy(boot("upgrade", usb=drive))
    wait_until(lambda: "No other disk" in guest.shell("cat /dev/vcs1"), "the empty list")
    guest.plug(old_drive)
    guest.shell("until [ -e /dev/sdb3 ]; do sleep 1; done")
    answer(guest, "number of a disk", "")
    wait_until(lambda: "holds Curio" in guest.shell("cat /dev/vcs1"), "the drive in the list")
    assert "Nothing was changed" not in guest.shell("cat /dev/vcs1")
    answer(guest, "number of a disk", "1")
    answer(guest, "Type ERASE", "upgrade")
    wait_until_written(guest)
    guest.press("ret")
    guest.wait_for_power_off()

    guest = boot("upgraded", usb=old_drive)
    guest.console.wait_for("ready")
    assert guest.shell("cat /var/lib/curio/note") == "from the drive\nand from the disk"
    guest.shell("test -f /var/lib/curio/show/last.mp4")


def test_an_owner_with_no_key_or_card_gets_back_in_from_the_boot_menu(boot, drive, share):
    guest = boot("unlock", usb=drive)
    guest.press_until("spc", "Lost key")
    guest.press_until("down", HIGHLIGHT + " *Lost key")
    guest.press("ret")
    guest.console.wait_for("stick", message="The next stick is let in")
    guest.look("unlocked")
    (share / "nothing").mkdir()
    guest.plug(stick := disks.fat_stick(share / "empty.img", share / "nothing"))
    assert guest.console.wait_for("stick", lambda line: line["phase"] != "working")["phase"] == "done"
    guest.wait_until_stick_is_unmounted()
    guest.pull()
    assert "curio-cards.pdf" in disks.fat_listing(stick)
    guest.shell("test -f /var/lib/curio/show/exfat.mp4")
