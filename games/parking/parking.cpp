#include "games/parking/parking.h"

#include "games/parking/autopilot.h"
#include "games/parking/lot_view.h"
#include "games/vehicle/dashboard.h"
#include "ui/easing.h"
#include "ui/icons.h"
#include "ui/tunes/notation.h"

namespace curio::games::parking {

namespace {

constexpr double timeBarHeight = 72;
constexpr Seconds resultDelay = 3s;
constexpr double beepRange = 1.6; // metres
constexpr Seconds minBeepInterval = 90ms;
constexpr Seconds maxBeepInterval = 700ms;

std::string_view phraseOf(const Outcome& outcome)
{
    if (outcome.inBay)
        return outcome.hitCar ? "hit_car" : "parked";
    return outcome.hitCar ? "hit_and_not_in_bay" : "not_in_bay";
}

Board boardOf(const Lot& lot)
{
    return {"parking", lot.name};
}

class Parking final : public Game {
public:
    Parking(const Lot& lot, const Setup& setup)
        : attempt_(lot),
          stage_(setup.stage),
          view_({8, timeBarHeight, stage_.width - 16,
                 stage_.height - timeBarHeight - vehicle::dashboardHeight}),
          colour_(setup.ballColours.empty() ? palette::pink : setup.ballColours.front())
    {}

    void steer(const Controls& controls) override { attempt_.steer(CarControls::from(controls)); }

    StepReport step() override
    {
        StepReport report;
        if (attempt_.outcome()) {
            sinceOutcome_ += stepTime;
            return report;
        }
        const double pan = stage_.width > stage_.height ? 1.6 * (attempt_.axle().at.x / lotSize.x - 0.5) : 0;
        if (const Collision collision = attempt_.step(); collision != Collision::None)
            report.cues.push_back({collision == Collision::Car ? "crash" : "kerb", pan});
        if (beepIsDue())
            report.cues.push_back({"beep", pan});
        if (const auto& outcome = attempt_.outcome()) {
            report.cues.push_back({outcome->parked() ? "parked" : "not_parked"});
            report.levelEnded = {attempt_.time(), outcome->parked()};
        } else if (attempt_.gearbox().speed() != 0) {
            report.hum = {instrument::synthBass, 28, 52, 2.5 * std::abs(attempt_.gearbox().speed())};
        }
        return report;
    }

    void draw(DrawList& list, const Phrases& phrases) const override
    {
        view_.drawLot(list, attempt_.lot());
        view_.drawAttempt(list, attempt_, colour_);
        vehicle::drawDashboard(list, stage_, attempt_.controls(), attempt_.gearbox(), phrases);

        const Point bar{stage_.centre().x, timeBarHeight / 2};
        if (const auto& outcome = attempt_.outcome()) {
            list.add(Text{.text = phrases(phraseOf(*outcome)),
                          .at = bar + Point{0, 8 - 80 * (1 - easeOutBack(progress(sinceOutcome_, 400ms)))},
                          .size = 52,
                          .colour = palette::night,
                          .maxWidth = stage_.width - 40,
                          .plate = outcome->parked() ? palette::leaf : palette::gold});
        } else {
            drawProgressRing(list, {bar - Point{64, 0}, 20, 8, list.theme.accent},
                             std::round(60 * (1 - attempt_.time() / Attempt::timeLimit)) / 60);
            const std::string time = formatTime(static_cast<int>(attempt_.time() / 1ms));
            list.add(Text{time.substr(0, time.find('.')), bar - Point{26, 0}, 50, list.theme.text,
                          Text::Align::Left});
        }
    }

    std::optional<Rect> mirrorInset() const override { return vehicle::mirrorBesideDashboard(stage_); }
    int score() const override { return attempt_.outcome().value_or(Outcome{}).points(); }
    Steer autopilot() const override { return parking::autopilot(attempt_).steer(); }

    std::optional<Result> result() const override
    {
        if (sinceOutcome_ < resultDelay)
            return std::nullopt;
        const Outcome& outcome = *attempt_.outcome();
        return Result{.won = outcome.parked(),
                      .headline = phraseOf(outcome),
                      .parts = {{"time_points", outcome.timePoints},
                                {"straightness", outcome.straightPoints},
                                {"centring", outcome.centrePoints}},
                      .board = boardOf(attempt_.lot()),
                      .mark = outcome.points()};
    }

private:
    /// The parking sensor: it beeps faster as the clearance shrinks.
    bool beepIsDue()
    {
        sinceBeep_ += stepTime;
        if (sinceBeep_ < minBeepInterval || attempt_.gearbox().speed() == 0)
            return false;
        const double fraction = attempt_.clearance() / beepRange;
        if (fraction > 1 || sinceBeep_ < minBeepInterval + (maxBeepInterval - minBeepInterval) * fraction)
            return false;
        sinceBeep_ = 0s;
        return true;
    }

    Attempt attempt_;
    Rect stage_;
    LotView view_;
    Colour colour_;
    Seconds sinceBeep_{0};
    Seconds sinceOutcome_{0};
};

/// The autopilot's attempt at the first lot, in twenty frames a second. It is replayed at triple speed.
std::vector<Attempt> recordDemo()
{
    std::vector<Attempt> frames;
    Attempt attempt(standardLots().front());
    for (int step = 0; !attempt.outcome(); ++step) {
        attempt.steer(autopilot(attempt));
        attempt.step();
        if (step % 12 == 0)
            frames.push_back(attempt);
    }
    return frames;
}

ConfiguredGame setUp(const Options& options)
{
    const auto lots = std::make_shared<const std::vector<Lot>>(readLots(options));
    ConfiguredGame configured{.steering = Steering::FromCentre};
    configured.start = [lots](const Setup& setup) {
        return std::make_unique<Parking>(lots->at(setup.course), setup);
    };
    std::ranges::transform(*lots, std::back_inserter(configured.boards), boardOf);
    configured.drawHowToPlay = [frames = std::make_shared<const std::vector<Attempt>>(recordDemo())](
                                   DrawList& list, Rect area, Seconds elapsed, Colour ball) {
        const Attempt& attempt =
            (*frames)[static_cast<std::size_t>(elapsed / (4 * stepTime)) % frames->size()];
        const LotView view(vehicle::drawSteeringHelp(list, area, attempt.controls(), ball));
        view.drawLot(list, attempt.lot());
        view.drawAttempt(list, attempt, ball);
    };
    configured.drawCourse = [lots](DrawList& list, Rect area, std::size_t course, Colour ball) {
        LotView(area).drawLot(list, lots->at(course));
        LotView(area).drawAttempt(list, Attempt(lots->at(course)), ball);
    };
    return configured;
}

} // namespace

GameKind kind()
{
    using namespace instrument;
    Phrases phrases{{
        {"parking", "Parking"},
        {"bay_lot", "Bays"},
        {"parallel_lot", "Parallel"},
        {"angled_lot", "Back in"},
        {"parked", "Parked!"},
        {"hit_car", "You hit a car"},
        {"not_in_bay", "Not in the bay"},
        {"hit_and_not_in_bay", "A bump, and not in the bay"},
        {"time_points", "Time"},
        {"straightness", "Straightness"},
        {"centring", "Centring"},
    }};
    phrases.byKey.merge(vehicle::dashboardPhrases().byKey);
    return {.name = "parking",
            .phrases = phrases,
            .sounds = {{"beep", compose(120, {{ocarina, 96, 0.12, "B5"}})},
                       {"kerb", compose(120, {{synthDrum, 110, 0.4, "E3>-7"}})},
                       {"crash", compose(120, {{gunshot, 96, 0.8, "D3>-8"}, {drumKit, 96, 1, "36+52"}})},
                       {"parked", compose(280, {{vibraphone, 104, 0.5, "C5 G5 E5 A5 C6+E6:5"}})},
                       {"not_parked", compose(150, {{clarinet, 100, 0.5, "F4 D4:3>-2"}})}},
            .defaultBoard = boardOf(standardLots().front()),
            .setUp = setUp};
}

} // namespace curio::games::parking
