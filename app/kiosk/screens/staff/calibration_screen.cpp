#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/staff/calibration_record.h"
#include "app/kiosk/screens/staff/calibration_view.h"

namespace curio::kiosk {

namespace {

/// For each step. Then nobody is there, and nothing changes.
constexpr Seconds stepTimeout = 40s;
constexpr Seconds tryingOutTime = 5s;

class CalibrationScreen final : public Screen {
public:
    CalibrationScreen() : Screen({ScreenId::Calibrate, "calibrate", Interruptible::ByCommandsOnly}) {}

    void enter(Context& context) override
    {
        calibration_ = Calibration(context.now());
        context.stopClip();
        context.issue(vision::CalibrationStep{vision::CalibrationStep::Step::Look});
    }

    void leave(Context& context) override
    {
        context.issue(vision::CalibrationStep{vision::CalibrationStep::Step::Drop});
    }

    void step(Context& context) override
    {
        using enum Calibration::Step;
        if (calibration_.advance(context.input().balls, context.now())) {
            context.sound("chime");
            if (calibration_.step() == Left)
                context.issue(
                    vision::CalibrationStep{vision::CalibrationStep::Step::Try, *calibration_.colour()});
            if (calibration_.step() == Done)
                save(context);
        }
        if (calibration_.stepAge(context.now()) >=
            (calibration_.step() == Done ? tryingOutTime : stepTimeout))
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, ui::DrawList& list) const override
    {
        drawCalibration(context, list, calibration_);
    }

    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        constexpr double comfortableStretch = 0.3;
        return context.players().reach.steerTowards(MirrorPoint{0.5, 0.5} +
                                                    calibration_.way() * comfortableStretch);
    }

private:
    void save(Context& context) const
    {
        context.players().reach = calibration_.reach();
        context.players().ballColours.front() = brightened(*calibration_.colour());
        context.issue(vision::CalibrationStep{vision::CalibrationStep::Step::Keep});
        context.record(
            CalibrationRecord{calibration_.reach(), calibration_.colour(), context.setup().settings.ball}
                .toRemember());
        context.report(Calibrated{*calibration_.colour(), calibration_.reach()});
    }

    Calibration calibration_{Instant()};
};

} // namespace

ScreenPtr calibrationScreen()
{
    return std::make_unique<CalibrationScreen>();
}

} // namespace curio::kiosk
