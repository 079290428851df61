"""The package turns a Debian desktop into a kiosk and back. The tests share one disk, in order."""

import os

import pytest

from rig import disks
from rig.channels import wait_until
from rig.desktop import LOGIN_COLOUR, make_desktop
from rig.shows import RED, make_show


class Machine:
    def __init__(self, boot, folder):
        self._boot = boot
        self._folder = folder
        self.guest = None

    def start(self, name):
        if self.guest:
            self.guest.shell("systemd-run --on-active=1 systemctl poweroff")
            self.guest.wait_for_power_off()
        self.guest = self._boot(name, internal=self._folder / "disk.img", kernel=self._folder)
        return self.guest


@pytest.fixture(scope="module")
def machine(boot, share):
    make_desktop(share, os.environ["CURIO_RELEASE"], os.environ["CURIO_PACKAGE"])
    return Machine(boot, share)


@pytest.fixture(scope="module")
def stick(share):
    return disks.fat_stick(share / "stick.img", make_show(share / "red", RED, idle=True))


def assert_is_a_desktop(guest, stick):
    guest.wait_for_colour(LOGIN_COLOUR, "desktop", at=(0.9, 0.9))
    guest.plug(stick)
    guest.shell("until [ -e /dev/sda1 ]; do sleep 1; done; udevadm settle")
    assert guest.shell("systemctl list-units --no-legend --state=active,activating 'curio*'") == ""
    assert guest.shell("systemctl --failed -q") == ""


def test_installing_takes_neither_the_screen_nor_sticks(machine, stick):
    assert_is_a_desktop(machine.start("installed"), stick)


def test_after_enable_the_demo_plays_instead_of_the_desktop(machine):
    machine.guest.shell("curio-kiosk enable")
    assert machine.guest.shell("systemctl is-active display-manager") == "active", "only from the next boot"

    guest = machine.start("kiosk")
    guest.console.wait_for("play")  # not always the intro: emulated and with no caches, that can time out
    wait_until(lambda: len(guest.look("demo").getcolors(1 << 24)) > 1000, "the demo's picture")
    assert guest.shell("systemctl show -P ActiveState display-manager") == "inactive"
    assert guest.shell("stat -c %U /proc/$(systemctl show -P MainPID curio)") == "curio"


def test_a_stick_changes_the_show(machine, stick):
    guest = machine.guest
    guest.plug(stick)
    assert guest.console.wait_for("stick", lambda line: line["phase"] != "working")["phase"] == "done"
    guest.wait_until_stick_is_unmounted()
    guest.look("imported")
    guest.pull()
    disks.check_fat(stick)
    guest.wait_for_colour(RED, "own-show")
    assert guest.shell("systemctl show -P NRestarts curio") == "0"


def test_an_upgrade_leaves_it_a_kiosk_with_its_show(machine):
    machine.guest.shell("dpkg --install /root/curio.deb")
    assert machine.guest.shell("systemctl get-default") == "curio.target"
    machine.guest.shell("test -f /var/lib/curio/show/red.mp4")


def test_ctrl_alt_f2_puts_a_login_on_the_screen(machine):
    guest = machine.guest
    guest.press("ctrl+alt+f2")
    wait_until(lambda: "login:" in guest.shell("cat /dev/vcs2 || true"), "the login")
    guest.wait_for_colour((0, 0, 0), "login")


def test_after_disable_the_desktop_is_back_and_the_show_is_kept(machine, stick):
    machine.guest.shell("curio-kiosk disable")
    assert_is_a_desktop(machine.start("disabled"), stick)
    machine.guest.shell("test -f /var/lib/curio/show/red.mp4")


def test_removing_the_package_from_a_kiosk_gives_the_desktop_back(machine):
    machine.guest.shell("curio-kiosk enable; dpkg --purge curio")
    assert machine.guest.shell("systemctl get-default") == "graphical.target"
    machine.guest.shell("test -f /var/lib/curio/show/red.mp4")
