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
    const bool ballChanged = saved.ball && saved.ballSetting != settings.ball;
    const bool secondBallChanged = saved.secondBall && saved.secondBallSetting != settings.secondBall;
    if (ballChanged) {
        log::info("\"ball\" in the settings has changed, so it replaces the calibrated colour");
        saved.ball.reset();
    }
    if (secondBallChanged) {
        log::info("\"second_ball\" in the settings has changed, so it replaces the calibrated colour");
        saved.secondBall.reset();
    }
    if ((ballChanged || secondBallChanged) && !undoable)
        storeWorker.save(saved.toRemember());
    return saved;
}

} // namespace curio::runtime
