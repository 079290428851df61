#pragma once

#include "app/kiosk/screens/staff/calibration_record.h"
#include "app/store/store_worker.h"
#include "content/model/settings.h"

namespace curio::runtime {

/// The last calibration, or the defaults. If `ball:` or `second_ball:` has changed since, that ball's colour
/// does not count. It is also forgotten, unless that change is `undoable`, as a stick's is.
kiosk::CalibrationRecord savedCalibration(store::StoreWorker& storeWorker, const content::Settings& settings,
                                          bool undoable);

} // namespace curio::runtime
