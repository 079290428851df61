#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Small signs that tell staff what is wrong, while the show goes on behind them.
void drawStaffSigns(const Context& context, ScreenId screen, ui::DrawList& list);

} // namespace curio::kiosk
