"""The real binary, isolated from the user's files, screen and sound."""

import json
import os
import signal
import subprocess
import threading

from .waiting import TIMEOUT


class Kiosk:
    """A running `curio run`, and its event log so far."""

    def __init__(self, command, env, log_file):
        self.events = []
        self._log_file = log_file
        self._next_index = 0
        self._ended = False
        self._changed = threading.Condition()
        with log_file.open("w") as log:
            self.process = subprocess.Popen(command, env=env, cwd=log_file.parent, stdin=subprocess.DEVNULL,
                                            stdout=subprocess.PIPE, stderr=log)
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    @property
    def log(self):
        """Standard error so far."""
        return self._log_file.read_text(errors="replace")

    def seen(self, event, **fields):
        """Every such event so far."""
        return [line for line in list(self.events) if _matches(line, event, fields)]

    def sees_within(self, seconds, event, **fields):
        """Whether there has been such an event by then. For retrying something; wait_for is the usual way."""
        with self._changed:
            return bool(self._changed.wait_for(lambda: self.seen(event, **fields), seconds))

    def wait_for(self, event, where=lambda line: True, timeout=TIMEOUT, **fields):
        """The first such event after the one that was last waited for, so a run of calls checks an order."""
        def find():
            return next((index for index in range(self._next_index, len(self.events))
                         if _matches(self.events[index], event, fields) and where(self.events[index])), None)

        with self._changed:
            self._changed.wait_for(lambda: self._ended or find() is not None, timeout)
            index = find()
        assert index is not None, f"no {event} {fields} " + ("before the end" if self._ended else "in time")
        self._next_index = index + 1
        return self.events[index]

    def wait_for_exit(self):
        """The exit status, once every event has been read."""
        status = self.process.wait(TIMEOUT)
        self._reader.join()
        return status

    def stop(self, how=signal.SIGTERM):
        """Stops it, checks that it stopped cleanly, and returns the summary."""
        self.process.send_signal(how)
        assert self.wait_for_exit() == 0
        return self.wait_for("summary")

    def _read(self):
        try:
            with self.process.stdout as lines:
                for line in lines:
                    with self._changed:
                        self.events.append(json.loads(line))
                        self._changed.notify_all()
        finally:
            with self._changed:
                self._ended = True
                self._changed.notify_all()


class Curio:
    """Runs commands in a home folder of their own, where the default settings and state are too."""

    def __init__(self, binary, home, cache):
        self.binary = binary
        self.home = home
        self._kiosks = []
        home.mkdir(mode=0o700)
        desktop = ("DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "SDL_", "PULSE_", "PIPEWIRE_", "JACK_",
                   "NOTIFY_SOCKET", "WATCHDOG_")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(desktop)}
        self.env.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), XDG_CACHE_HOME=str(cache),
                        SDL_AUDIODRIVER="dummy", ALSA_CONFIG_PATH=os.devnull,
                        JACK_DEFAULT_SERVER="curio-test-absent", JACK_NO_START_SERVER="1")

    def __call__(self, *arguments):
        """Runs a command to its end. The result has `returncode`, `stdout` and `stderr`."""
        return subprocess.run([self.binary, *map(str, arguments)], env=self.env, cwd=self.home, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT)

    def settings(self, text):
        """Writes settings.yaml where `curio run` looks for it."""
        file = self.home / ".config/curio/settings.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)

    def start(self, *arguments, camera="none", screen=None):
        """Starts `curio run`: full screen on `screen`, or else headless."""
        command = [self.binary, "run", *map(str, arguments), "--camera", str(camera), "--events", "-"]
        if not screen:
            command.append("--headless")
        env = {**self.env, "DISPLAY": screen.display} if screen else self.env
        self._kiosks.append(Kiosk(command, env, self.home / f"run-{len(self._kiosks)}.log"))
        return self._kiosks[-1]

    def forget_runs(self):
        """For runs that have been stopped, and whose logs are too long to print."""
        self._kiosks.clear()

    def close(self):
        """Ends what still runs, and prints each run's output, which pytest shows if the test failed."""
        for kiosk in self._kiosks:
            kiosk.process.kill()
            kiosk.wait_for_exit()
            print(*(json.dumps(line) for line in kiosk.events if line["event"] != "steer"), sep="\n")
            print(kiosk.log)


def _matches(line, event, fields):
    return line["event"] == event and fields.items() <= line.items()
