#pragma once

#include "common/time.h"

#include <filesystem>
#include <optional>
#include <stop_token>

namespace curio::media {

/// The one gain, on the amplitude, that brings this part of a file to -18 LUFS by EBU R 128. It is 1 for a
/// file that has no sound, or next to none. Throws std::runtime_error.
double levellingGain(const std::filesystem::path& file, Seconds from, std::optional<Seconds> to,
                     const std::stop_token& stop = {});

} // namespace curio::media
