#pragma once

#include "ui/artwork.h"

#include <string>

namespace curio::kiosk {

/// Black on white, with its quiet zone.
ui::ArtworkPtr qrCodeOf(const std::string& text);

} // namespace curio::kiosk
