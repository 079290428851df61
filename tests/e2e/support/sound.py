"""Captures the kiosk's sound: its mix as a file, and its notes at a real MIDI port."""

import subprocess
import time

import numpy
import rtmidi

from .waiting import TIMEOUT, wait_until

RATE = 48_000
FRAME_BYTES = 8  # two 32-bit floats
AUDIBLE = 0.01
NOTE_OFF, NOTE_ON = 0x80, 0x90


class Recording:
    """What SDL's disk driver has written. Times are seconds into the file."""

    def __init__(self, file):
        self.file = file

    def length(self):
        return self.file.stat().st_size // FRAME_BYTES / RATE if self.file.exists() else 0

    def between(self, start, end):
        """Mono samples. Waits until they have been recorded."""
        wait_until(lambda: self.length() >= end, "the recording")
        first, last = int(start * RATE), int(end * RATE)
        samples = numpy.fromfile(self.file, numpy.float32, 2 * (last - first), offset=first * FRAME_BYTES)
        return samples.reshape(-1, 2).mean(axis=1)


def count_sounds(samples):
    """The number of onsets: sudden rises to an audible level."""
    window = RATE // 20
    levels = abs(samples[:len(samples) // window * window]).reshape(-1, window).max(axis=1)
    onsets = (levels[2:] > AUDIBLE) & (levels[2:] > 4 * levels[:-2])
    return int(numpy.count_nonzero(numpy.diff(onsets.astype(int), prepend=0) == 1))


def strongest_hertz(samples):
    return abs(numpy.fft.rfft(samples)).argmax() * RATE / len(samples)


class JackServer:
    """A JACK server with no sound card."""

    def __init__(self, name):
        # Synchronous, as JACK 1 always is, with a long timeout, or it drops a delayed client's messages.
        sync = ["--sync"] if b"jackdmp" in subprocess.run(["jackd", "-V"], capture_output=True).stdout else []
        self._process = subprocess.Popen(["jackd", "--name", name, "--no-realtime", *sync,
                                          "--timeout", "5000", "-d", "dummy", "-r", str(RATE), "-p", "1024"])

    def close(self):
        self._process.terminate()
        self._process.wait(TIMEOUT)


class Instrument:
    """A MIDI input on the JACK server that $JACK_DEFAULT_SERVER names."""

    def __init__(self):
        self.played = []  # (channel, pitch) of every note
        self.sounding = set()
        self._last_message_at = time.monotonic()
        self._input = wait_until(self._open_client, "the JACK server")
        self._input.set_callback(self._on_message)

    def offer_port(self, name):
        self._input.open_virtual_port(name)

    def unplug(self):
        self.close()
        self._input = self._open_client()
        self._input.set_callback(self._on_message)

    def connect_to(self, name):
        ports = wait_until(lambda: [i for i, port in enumerate(self._input.get_ports()) if name in port],
                           f"a port called {name}")
        self._input.open_port(ports[0])

    def wait_for_notes(self, count):
        wait_until(lambda: len(self.played) >= count and self.sounding, f"{count} notes")

    def wait_for_silence(self):
        """A rest in a tune is not silence, so this takes a second with no message."""
        wait_until(lambda: time.monotonic() - self._last_message_at > 1 and not self.sounding,
                   "every note to end")

    def close(self):
        self._input.close_port()
        self._input.delete()

    @staticmethod
    def _open_client():
        try:
            return rtmidi.MidiIn(rtmidi.API_UNIX_JACK, "Test")
        except rtmidi.RtMidiError:
            return None

    def _on_message(self, event, _):
        (status, *data), _ = event
        kind, channel = status & 0xF0, status & 0x0F
        self._last_message_at = time.monotonic()
        if kind == NOTE_ON and data[1] > 0:
            self.played.append((channel, data[0]))
            self.sounding.add((channel, data[0]))
        elif kind in (NOTE_ON, NOTE_OFF):
            self.sounding.discard((channel, data[0]))
