// The screens that staff cards and USB sticks lead to.
#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// The card that opened it also closes it.
ScreenPtr statusScreen();

/// These two ask for their card again.
ScreenPtr shutdownScreen();
ScreenPtr undoScreen();

ScreenPtr stickScreen();
bool isStickScreen(const Screen& screen);

/// Takes in the notice, and goes to its screen unless a visitor has since gone elsewhere.
void noteStick(Context& context, const Screen& current, const StickNotice& notice);

} // namespace curio::kiosk
