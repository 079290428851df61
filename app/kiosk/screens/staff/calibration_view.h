#pragma once

#include "app/kiosk/context.h"
#include "app/kiosk/screens/staff/calibration.h"

namespace curio::kiosk {

/// The steps, what to do now, the whole mirror, and any warning.
void drawCalibration(const Context& context, ui::DrawList& list, const Calibration& calibration);

} // namespace curio::kiosk
