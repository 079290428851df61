#include "app/runtime/saved_calibration.h"

#include "app/runtime/log.h"

namespace curio::runtime {

kiosk::CalibrationRecord savedCalibration(store::Keeper& keeper, const content::Settings& settings,
                                          bool undoable)
{
    using kiosk::CalibrationRecord;
    CalibrationRecord saved = CalibrationRecord::parse(keeper.remembered(CalibrationRecord::key).value_or(""))
                                  .value_or(CalibrationRecord{});
    if (saved.ball && saved.ballSetting != settings.ball) {
        log::info("\"ball\" in the settings has changed, so it replaces the calibrated colour");
        saved.ball.reset();
        if (!undoable)
            keeper.keep(saved.toRemember());
    }
    return saved;
}

} // namespace curio::runtime
