"""An ordinary Debian machine with a graphical login, as an owner might have it."""

import shutil

from .disks import MIB, blank, run

PACKAGES = ("linux-image-amd64 systemd-sysv udev dbus libpam-systemd login plymouth "
            "xserver-xorg-core xserver-xorg-input-libinput lightdm lightdm-gtk-greeter")
DISK_SIZE = 4096 * MIB
LOGIN_COLOUR = (255, 0, 255)


def make_desktop(folder, release, package):
    """Fills `folder` with disk.img, vmlinuz and initrd.img. A guest has no network, so apt runs here."""
    root = folder / "root"
    mirror = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    shutil.copy(package, folder / "curio.deb")
    run("mmdebstrap", "--variant=apt", "--dpkgopt=force-unsafe-io", f"--include={PACKAGES}",
        f"--customize-hook=copy-in {folder}/curio.deb /root",
        '--customize-hook=chroot "$1" apt-get install --yes /root/curio.deb', release, root, mirror)
    with (root / "etc/lightdm/lightdm-gtk-greeter.conf").open("a") as greeter:
        print("[greeter]\nbackground=#{:02x}{:02x}{:02x}\nposition=0 0".format(*LOGIN_COLOUR), file=greeter)
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(root / name, folder)
    run("mke2fs", "-t", "ext4", "-d", root, blank(folder / "disk.img", DISK_SIZE))
    shutil.rmtree(root)
