#pragma once

#include "common/tune.h"

#include <string>
#include <vector>

namespace curio::ui {

/// One instrument's part, as words separated by spaces or commas:
///
///     C4       middle C; also F#4, Bb3, or a MIDI number such as 60
///     C4:2     twice as long
///     C4+E4    a chord
///     C4:2>-5  sliding five semitones down
///     -        a rest; `|` is a bar line, and is ignored
struct Voice {
    int instrument = 0;
    int volume = 100;      ///< MIDI velocity
    double noteLength = 1; ///< beats, for a note with no length of its own
    std::string notes;
};

/// The voices played together. Throws std::invalid_argument for a bad word, saying how to correct it.
Tune compose(double tempo, const std::vector<Voice>& voices);

} // namespace curio::ui
