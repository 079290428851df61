#pragma once

#include <string>
#include <vector>

namespace curio {

/// The instrument that selects the drum kit, where a pitch chooses the drum. 0 to 127 are General MIDI
/// programs.
constexpr int drumKit = 128;

/// The furthest a note can slide, up or down.
constexpr int maxSlideSemitones = 24;

/// As many as a MIDI file has channels.
constexpr int maxParts = 16;

struct Note {
    double start = 0;   ///< beats from the start of the tune
    double length = 1;  ///< beats
    int pitch = 60;     ///< MIDI note number; 60 is middle C
    int volume = 100;   ///< MIDI velocity, 1 to 127
    int instrument = 0; ///< General MIDI program counted from 0, or drumKit
    double slide = 0;   ///< semitones that the pitch bends over the note's length
    int part = 0;       ///< 1 to maxParts, for one that follows that part's changes

    bool operator==(const Note&) const = default;
};

/// How the notes of one part sound. Those that are whole numbers run from 0 to 127, as in MIDI.
struct PartControls {
    double bend = 0; ///< semitones
    int volume = 100;
    int expression = 127;
    int pan = 64;
    int modulation = 0;

    bool operator==(const PartControls&) const = default;
};

struct PartChange {
    double start = 0; ///< beats from the start of the tune
    int part = 1;
    PartControls controls;

    bool operator==(const PartChange&) const = default;
};

/// A held note whose pitch keeps changing, as an engine's does.
struct Hum {
    int instrument = 0;
    int pitch = 36;
    int volume = 64;
    double bend = 0; ///< semitones above `pitch`, up to maxSlideSemitones
};

/// A piece of music or a sound effect.
struct Tune {
    double tempo = 120; ///< beats a minute
    double length = 0;  ///< beats until a looped tune starts again
    std::vector<Note> notes;
    std::vector<PartChange> changes{}; ///< in order
    std::string recording{};           ///< the path of a sound file that is played instead of notes

    bool operator==(const Tune&) const = default;
};

} // namespace curio
