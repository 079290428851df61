#pragma once

#include "app/kiosk/calibration.h"
#include "app/kiosk/context.h"

namespace curio::kiosk {

/// The steps, what to do now, the whole mirror, and any warning.
void drawCalibration(const Context& context, games::DrawList& list, const Calibration& calibration);

} // namespace curio::kiosk
