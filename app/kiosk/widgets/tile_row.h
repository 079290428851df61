#pragma once

#include "activities/activity.h"
#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Progress through a hunt, a quiz or the whole show, as squares as tall as `area` and centred in it. Of more
/// than fit, it shows those round the next to be done, and a count.
void drawTileRow(const Context& context, ui::DrawList& list, const std::vector<activities::Tile>& tiles,
                 const ui::Rect& area);

/// A picture on its mount, as large as fits the area. Returns the mount's place.
ui::Rect drawMounted(ui::DrawList& list, const ui::ArtworkPtr& picture, const ui::Rect& area,
                     double opacity = 1);

} // namespace curio::kiosk
