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
        calibration_ = Calibration(context.now(), context.players().ballColours.size());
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
            if (calibration_.step() == SecondRing || calibration_.step() == Done)
                save(context);
            if (calibration_.step() == SecondRing)
                context.issue(
                    vision::CalibrationStep{.step = vision::CalibrationStep::Step::Look, .player = 1});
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
    /// Once for each ball, so that the first is kept even if nobody has the second to hand.
    void save(Context& context) const
    {
        using enum vision::CalibrationStep::Step;
        const bool isSecond = calibration_.hasSecondBall() && calibration_.step() == Calibration::Step::Done;
        const std::size_t player = isSecond ? 1 : 0;
        const Colour colour = *(isSecond ? calibration_.colour() : calibration_.firstColour());
        Players& players = context.players();
        players.reach = calibration_.reach();
        players.ballColours[player] = brightened(colour);
        if (isSecond) {
            players.calibratedSecondBall = colour;
            context.issue(vision::CalibrationStep{Try, colour, player});
        }
        context.issue(vision::CalibrationStep{.step = Keep, .player = player});

        const content::Settings& settings = context.setup().settings;
        context.record(CalibrationRecord{players.reach, calibration_.firstColour(), settings.ball,
                                         players.calibratedSecondBall, settings.secondBall}
                           .toRemember());
        context.report(Calibrated{*calibration_.firstColour(), players.reach,
                                  isSecond ? std::optional(colour) : std::nullopt});
    }

    Calibration calibration_{Instant(), 1};
};

} // namespace

ScreenPtr calibrationScreen()
{
    return std::make_unique<CalibrationScreen>();
}

} // namespace curio::kiosk
