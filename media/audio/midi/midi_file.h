#pragma once

#include "common/tune.h"

#include <string_view>

namespace curio::media {

/// The notes of a Standard MIDI File, with their instruments, channel volumes, sustain pedal and changes of
/// tempo. Throws std::invalid_argument, with the cause and cure, if the bytes are not usable.
Tune parseMidiFile(std::string_view bytes);

} // namespace curio::media
