"""Writes tunes as MIDI files.

Notes are text: "C5 E5:2 -:1 C4+G4:4" is a C, an E two beats long, a beat's rest and a chord.
A note with no length is as long as the one before it. Bar lines (|) are only for the reader.
"""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import mido

TICKS_PER_BEAT = 480
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
PAN_CONTROL, REVERB_CONTROL = 10, 91


class Instrument(IntEnum):
    """General MIDI programs, counted from 0."""
    CELESTA = 8
    GLOCKENSPIEL = 9
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    GUITAR = 24
    BASS = 32
    PIZZICATO = 45
    HARP = 46
    STRINGS = 49
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    notes: str
    velocity: int = 80
    pan: int = 64  # 0 is left, 127 is right


@dataclass(frozen=True)
class Tune:
    beats_per_minute: float
    voices: tuple[Voice, ...]


def _pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#") - name.count("b")


def _track(voice: Voice, channel: int) -> mido.MidiTrack:
    track = mido.MidiTrack([
        mido.Message("program_change", channel=channel, program=voice.instrument),
        mido.Message("control_change", channel=channel, control=PAN_CONTROL, value=voice.pan),
        mido.Message("control_change", channel=channel, control=REVERB_CONTROL, value=80)])
    ticks, rest = TICKS_PER_BEAT, 0
    for word in voice.notes.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        ticks = round(float(beats) * TICKS_PER_BEAT) if beats else ticks
        if chord == "-":
            rest += ticks
            continue
        for kind, wait in (("note_on", rest), ("note_off", ticks)):
            for index, name in enumerate(chord.split("+")):
                track.append(mido.Message(kind, channel=channel, note=_pitch(name), velocity=voice.velocity,
                                          time=0 if index else wait))
        rest = 0
    return track


def write_midi(tune: Tune, path: Path) -> None:
    song = mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT)
    tempo = mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tune.beats_per_minute))
    song.tracks.append(mido.MidiTrack([tempo]))
    song.tracks.extend(_track(voice, channel) for channel, voice in enumerate(tune.voices))
    song.save(path)
