// The small view of the camera, in the bottom right corner.
#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Needs a camera picture. It grows with Visit::mirrorGrown.
ui::Rect cornerMirrorRect(const Context& context);

/// The picture in its frame, with the outline of any code in it.
void drawCornerMirror(const Context& context, ui::DrawList& list, const ui::Rect& view);

/// On screens with no mirror of their own, it lingers for the flash of the code that led there.
void drawMirrorSlideOut(const Context& context, ui::DrawList& list);

} // namespace curio::kiosk
