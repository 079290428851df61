#pragma once

#include "ui/draw_list.h"

#include <string_view>

namespace curio::authoring {

/// A sign for a command or a game, by its name in the map, or for "language"; a "play" sign for anything
/// else.
ui::DrawList emblemFor(std::string_view name, Colour colour);

/// A bar for each level, from 0 to 1.
ui::DrawList waveformEmblem(const std::vector<double>& levels, Colour colour);

} // namespace curio::authoring
