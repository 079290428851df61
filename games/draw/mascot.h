// The round little figure who cheers winners and waves the others off. It stands at the bottom of `area`.
#pragma once

#include "common/time.h"
#include "games/draw/draw_list.h"

namespace curio::games {

/// In step with the congratulations music.
void drawMascotDancing(DrawList& list, Rect area, Seconds elapsed);
void drawMascotWaving(DrawList& list, Rect area, Seconds elapsed);

} // namespace curio::games
