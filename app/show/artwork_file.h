#pragma once

#include "ui/artwork.h"

#include <filesystem>

namespace curio::show {

/// A PNG, JPEG or GIF, upright, and no larger than a screen needs. Throws std::invalid_argument, with the
/// cause and cure, if the file will not do.
ui::ArtworkPtr loadArtwork(const std::filesystem::path& file);

} // namespace curio::show
