#pragma once

#include "ui/draw_list.h"

#include <string_view>

namespace curio::authoring {

/// A sign for a command, by its name in the map, or for "sound" or "game"; a "play" sign for anything else.
ui::DrawList emblemFor(std::string_view name, Colour colour);

} // namespace curio::authoring
