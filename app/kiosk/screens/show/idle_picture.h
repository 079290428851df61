#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// For a show with no idle clip: its logo and title, its own objects, and how to hold one up.
void drawIdlePicture(const Context& context, ui::DrawList& list, const ui::Rect& area);

} // namespace curio::kiosk
