"""Fakes of a box's environment: systemd, a disk that can fill, a webcam that can be unplugged, USB sticks."""

import ctypes
import os
import shlex
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from .waiting import TIMEOUT

PTRACE_DETACH, PTRACE_SEIZE, PTRACE_INTERRUPT = 17, 0x4206, 0x4207
WAIT_FOR_THREADS = 0x40000000


class Systemd:
    """The sd_notify socket that a service reports to."""

    def __init__(self, folder, watchdog_seconds):
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(str(folder / "notify"))
        self.env = {"NOTIFY_SOCKET": str(folder / "notify"), "WATCHDOG_USEC": f"{watchdog_seconds}000000"}
        self._received = []
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def heard(self, line):
        with self._changed:
            return line in self._received

    def hears(self, line, seconds=TIMEOUT):
        """Whether this line is received between now and the timeout."""
        with self._changed:
            start = len(self._received)
            return self._changed.wait_for(lambda: line in self._received[start:], seconds)

    def close(self):
        self._socket.shutdown(socket.SHUT_RD)
        self._reader.join()
        self._socket.close()

    def _read(self):
        while message := self._socket.recv(4096):
            with self._changed:
                self._received += message.decode().splitlines()
                self._changed.notify_all()


def threads_called(process, name):
    found = []
    for task in Path(f"/proc/{process.pid}/task").iterdir():
        with suppress(OSError):
            if (task / "comm").read_text().startswith(name):
                found.append(int(task.name))
    return sorted(found)


@contextmanager
def frozen(threads):
    """Halts these threads of our own child, as a debugger would, while its others run on."""
    libc = ctypes.CDLL(None)
    seized = [thread for thread in threads if libc.ptrace(PTRACE_SEIZE, thread, None, None) == 0]
    if threads and not seized:
        pytest.skip("this system does not allow ptrace")
    for thread in seized:
        libc.ptrace(PTRACE_INTERRUPT, thread, None, None)
        os.waitpid(thread, WAIT_FOR_THREADS)
    try:
        yield
    finally:
        for thread in seized:
            libc.ptrace(PTRACE_DETACH, thread, None, None)


class Mounts:
    """A mount namespace of the test's own. From now on `curio` runs inside it."""

    def __init__(self, curio):
        self._holder = subprocess.Popen(["unshare", "--map-root-user", "--mount", "sh", "-c", "echo in; cat"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        if not self._holder.stdout.readline():
            self.close()
            pytest.skip("this system does not allow user namespaces")
        self._enter = ["nsenter", f"-t{self._holder.pid}", "--user", "--mount", "--preserve-credentials"]
        wrapper = curio.home / "curio-inside"
        wrapper.write_text(f'#!/bin/sh\nexec {shlex.join([*self._enter, str(curio.binary)])} "$@"\n')
        wrapper.chmod(0o755)
        curio.binary = wrapper

    def mount(self, *arguments):
        subprocess.run([*self._enter, "mount", *map(str, arguments)], check=True)

    def disk(self, folder, megabytes):
        """Mounts a small disk on the folder. Returns the path by which the test can reach it."""
        folder.mkdir(parents=True)
        self.mount("-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder)
        return Path(f"/proc/{self._holder.pid}/root{folder}")

    def close(self):
        self._holder.communicate()


class Webcam:
    """A gst: camera that reads its picture from a file, over and over, and fails when the file goes."""

    def __init__(self, folder):
        self._file = folder / "webcam.gray"
        self._setting = (f"gst:multifilesrc location={self._file} "
                         "! rawvideoparse format=gray8 width=320 height=240 framerate=10/1")

    def __str__(self):
        return self._setting

    def show(self, picture=None):
        """Plugs it in, if need be. With no picture, the frame is plain grey."""
        picture = picture or Image.new("L", (1, 1), "gray")
        frame = ImageOps.pad(picture.convert("L"), (320, 240), color="gray")
        self._file.with_suffix(".new").write_bytes(frame.tobytes())
        self._file.with_suffix(".new").replace(self._file)

    def put_card_away(self):
        """For long enough that the same card acts again."""
        self.show()
        time.sleep(3)

    def unplug(self):
        self._file.unlink()


class Sticks:
    """The folder for --sticks. A stick is filled elsewhere, and moved in and out whole."""

    def __init__(self, folder):
        self.mounts = folder / "mounts"
        self._unplugged = folder / "pocket"
        self.mounts.mkdir(parents=True)

    def fill(self, name, show=None, key=None):
        """Returns the stick's folder, which gets a copy of the show as `curio`, and any key in that."""
        (self._unplugged / name).mkdir(parents=True)
        if show:
            shutil.copytree(show.folder, self._unplugged / name / "curio", symlinks=True)
        if key:
            (self._unplugged / name / "curio").mkdir(exist_ok=True)
            (self._unplugged / name / "curio/key.txt").write_text(key)
        return self._unplugged / name

    def plug(self, name):
        return (self._unplugged / name).rename(self.mounts / name)

    def pull(self, name):
        return (self.mounts / name).rename(self._unplugged / name)
