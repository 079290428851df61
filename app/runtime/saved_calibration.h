#pragma once

#include "app/kiosk/calibration_record.h"
#include "app/store/keeper.h"
#include "content/settings.h"

namespace curio::runtime {

/// The last calibration, or the defaults. If `ball:` has changed since, its colour does not count. It is also
/// forgotten, unless that change is `undoable`, as a stick's is.
kiosk::CalibrationRecord savedCalibration(store::Keeper& keeper, const content::Settings& settings,
                                          bool undoable);

} // namespace curio::runtime
