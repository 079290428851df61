// The figure on the result screen: dancing after a win, otherwise waving. It stands at the bottom of `area`.
#pragma once

#include "common/time.h"
#include "ui/draw_list.h"

namespace curio::ui {

/// One beat of the congratulations music.
constexpr Seconds danceBeat{60.0 / 140};

void drawMascotDancing(DrawList& list, Rect area, Seconds elapsed);
void drawMascotWaving(DrawList& list, Rect area, Seconds elapsed);

} // namespace curio::ui
