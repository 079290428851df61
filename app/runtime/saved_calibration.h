#pragma once

#include "app/kiosk/calibration_record.h"
#include "app/store/keeper.h"
#include "content/settings.h"

namespace curio::runtime {

/// The last calibration, or the defaults. If `ball:` has changed since, its colour is forgotten for good.
kiosk::CalibrationRecord savedCalibration(store::Keeper& keeper, const content::Settings& settings);

} // namespace curio::runtime
