#pragma once

#include "games/draw/artwork.h"

#include <filesystem>

namespace curio::display {

/// A PNG, JPEG or GIF, upright, and no larger than a screen needs. Throws std::invalid_argument, with the
/// cause and cure, if the file will not do.
games::ArtworkPtr loadArtwork(const std::filesystem::path& file);

} // namespace curio::display
