#pragma once

#include "app/editor/draft/draft.h"
#include "app/kiosk/screen_id.h"

#include <variant>

namespace curio::editor {

struct PreviewRequest {
    std::filesystem::path mapFile;
    std::filesystem::path settingsFile;
    std::variant<std::string, kiosk::ScreenId> subject; ///< an item's code, or a screen that needs no card
    std::string language;
};

/// Runs a kiosk for a moment of its own time, with no devices, and saves its picture as PNG. One thread at a
/// time may call it. Throws std::runtime_error.
void savePreview(const PreviewRequest& request, const std::filesystem::path& png);

} // namespace curio::editor
