#pragma once

#include "common/tune.h"
#include "media/audio/mix/format.h"

#include <vector>

namespace curio::media {

/// A tune made ready for the audio callback: timed in frames, in order, and with every value in range.
struct NoteList {
    struct Note {
        Frames start = 0;
        Frames length = 1;
        int pitch = 0;
        int velocity = 0;
        int instrument = 0;
        double slide = 0; ///< semitones
        int part = 0;
    };

    struct Change {
        Frames start = 0;
        int part = 1;
        PartControls controls;
    };

    std::vector<Note> notes;
    std::vector<Change> changes; ///< none later than `length`
    Frames length = 0;           ///< until a loop starts again; later than the last note's start
};

/// Notes that cannot sound (silent, without length, or off the keyboard) are left out.
NoteList noteListOf(const Tune& tune);

} // namespace curio::media
