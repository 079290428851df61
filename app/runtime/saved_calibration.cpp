#include "app/runtime/saved_calibration.h"

#include "app/logging/log.h"

namespace curio::runtime {

kiosk::CalibrationRecord savedCalibration(store::StoreWorker& storeWorker, const content::Settings& settings,
                                          bool undoable)
{
    using kiosk::CalibrationRecord;
    CalibrationRecord saved =
        CalibrationRecord::parse(storeWorker.remembered(CalibrationRecord::key).value_or(""))
            .value_or(CalibrationRecord{});
    if (saved.ball && saved.ballSetting != settings.ball) {
        log::info("\"ball\" in the settings has changed, so it replaces the calibrated colour");
        saved.ball.reset();
        if (!undoable)
            storeWorker.save(saved.toRemember());
    }
    return saved;
}

} // namespace curio::runtime
