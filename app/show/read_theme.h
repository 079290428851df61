#pragma once

#include "app/show/game_files.h"
#include "ui/theme.h"

namespace curio::show {

/// What the map says under `theme`. A colour that had to be changed to be readable is a warning.
ui::Theme readTheme(const Node& node, GameFiles& files, Form& form);

} // namespace curio::show
