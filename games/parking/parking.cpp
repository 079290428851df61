#include "games/parking/parking.h"

#include "games/parking/lot_view.h"
#include "games/parking/valet.h"
#include "games/vehicle/dashboard.h"
#include "ui/easing.h"
#include "ui/icons.h"
#include "ui/tunes/notation.h"

namespace curio::games::parking {

namespace {

constexpr double timeBarHeight = 72;
constexpr Seconds verdictTime = 3s;
constexpr double beepRange = 1.6; // metres
constexpr Seconds quickestBeeps = 90ms;
constexpr Seconds slowestBeeps = 700ms;

std::string_view phraseOf(const Verdict& verdict)
{
    if (verdict.inBay)
        return verdict.hitCar ? "hit_car" : "parked";
    return verdict.hitCar ? "hit_and_not_in_bay" : "not_in_bay";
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
                 stage_.height - timeBarHeight - driving::dashboardHeight}),
          colour_(setup.ballColours.empty() ? palette::pink : setup.ballColours.front())
    {}

    void steer(const Controls& controls) override { attempt_.steer(driving::Pedals::of(controls)); }

    StepReport step() override
    {
        StepReport report;
        if (attempt_.verdict()) {
            sinceVerdict_ += stepTime;
            return report;
        }
        const double pan = stage_.width > stage_.height ? 1.6 * (attempt_.axle().at.x / lotSize.x - 0.5) : 0;
        if (const Bump bump = attempt_.step(); bump != Bump::None)
            report.cues.push_back({bump == Bump::Car ? "crash" : "kerb", pan});
        if (beeps())
            report.cues.push_back({"beep", pan});
        if (const auto& verdict = attempt_.verdict()) {
            report.cues.push_back({verdict->parked() ? "parked" : "not_parked"});
            report.levelEnded = {attempt_.time(), verdict->parked()};
        } else if (attempt_.gearbox().speed() != 0) {
            report.hum = {instrument::synthBass, 28, 52, 2.5 * std::abs(attempt_.gearbox().speed())};
        }
        return report;
    }

    void draw(DrawList& list, const Phrases& phrases) const override
    {
        view_.drawLot(list, attempt_.lot());
        view_.drawAttempt(list, attempt_, colour_);
        driving::drawDashboard(list, stage_, attempt_.pedals(), attempt_.gearbox(), phrases);

        const Point bar{stage_.centre().x, timeBarHeight / 2};
        if (const auto& verdict = attempt_.verdict()) {
            list.add(Text{.text = phrases(phraseOf(*verdict)),
                          .at = bar + Point{0, 8 - 80 * (1 - popIn(progress(sinceVerdict_, 400ms)))},
                          .size = 52,
                          .colour = palette::night,
                          .maxWidth = stage_.width - 40,
                          .plate = verdict->parked() ? palette::leaf : palette::gold});
        } else {
            drawProgressRing(list, {bar - Point{64, 0}, 20, 8, palette::gold},
                             std::round(60 * (1 - attempt_.time() / Attempt::timeLimit)) / 60);
            const std::string time =
                Board{.ranking = Board::Ranking::LeastTime}.spell(static_cast<int>(attempt_.time() / 1ms));
            list.add(Text{time.substr(0, time.find('.')), bar - Point{26, 0}, 50, palette::cream,
                          Text::Align::Left});
        }
    }

    std::optional<Rect> mirrorInset() const override { return driving::mirrorBesideDashboard(stage_); }
    int score() const override { return attempt_.verdict().value_or(Verdict{}).points(); }
    Steer advice() const override { return advisePedals(attempt_).steer(); }

    std::optional<Result> result() const override
    {
        if (sinceVerdict_ < verdictTime)
            return std::nullopt;
        const Verdict& verdict = *attempt_.verdict();
        return Result{.won = verdict.parked(),
                      .headline = phraseOf(verdict),
                      .parts = {{"time_points", verdict.timePoints},
                                {"straightness", verdict.straightPoints},
                                {"centring", verdict.centrePoints}},
                      .board = boardOf(attempt_.lot()),
                      .mark = verdict.points()};
    }

private:
    /// Faster, the nearer the car comes to what it is moving towards.
    bool beeps()
    {
        sinceBeep_ += stepTime;
        if (sinceBeep_ < quickestBeeps || attempt_.gearbox().speed() == 0)
            return false;
        const double distant = attempt_.clearance() / beepRange;
        if (distant > 1 || sinceBeep_ < quickestBeeps + (slowestBeeps - quickestBeeps) * distant)
            return false;
        sinceBeep_ = 0s;
        return true;
    }

    Attempt attempt_;
    Rect stage_;
    LotView view_;
    Colour colour_;
    Seconds sinceBeep_{0};
    Seconds sinceVerdict_{0};
};

/// The valet's try at the first lot, twenty pictures a second, which are shown three times as fast.
std::vector<Attempt> filmOfValet()
{
    std::vector<Attempt> film;
    Attempt attempt(standardLots().front());
    for (int step = 0; !attempt.verdict(); ++step) {
        attempt.steer(advisePedals(attempt));
        attempt.step();
        if (step % 12 == 0)
            film.push_back(attempt);
    }
    return film;
}

ConfiguredGame setUpParking(const Options& options)
{
    const auto lots = std::make_shared<const std::vector<Lot>>(readLots(options));
    ConfiguredGame configured{
        .start =
            [lots](const Setup& setup) { return std::make_unique<Parking>(lots->at(setup.course), setup); },
        .steering = Steering::FromCentre};
    std::ranges::transform(*lots, std::back_inserter(configured.boards), boardOf);
    configured.drawHowToPlay = [film = std::make_shared<const std::vector<Attempt>>(filmOfValet())](
                                   DrawList& list, Rect area, Seconds elapsed, Colour ball) {
        const Attempt& attempt = (*film)[static_cast<std::size_t>(elapsed / (4 * stepTime)) % film->size()];
        const LotView view(driving::drawBallAsWheel(list, area, attempt.pedals(), ball));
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
    phrases.byKey.merge(driving::dashboardPhrases().byKey);
    return {.name = "parking",
            .phrases = phrases,
            .sounds = {{"beep", compose(120, {{ocarina, 96, 0.12, "B5"}})},
                       {"kerb", compose(120, {{synthDrum, 110, 0.4, "E3>-7"}})},
                       {"crash", compose(120, {{gunshot, 96, 0.8, "D3>-8"}, {drumKit, 96, 1, "36+52"}})},
                       {"parked", compose(280, {{vibraphone, 104, 0.5, "C5 G5 E5 A5 C6+E6:5"}})},
                       {"not_parked", compose(150, {{clarinet, 100, 0.5, "F4 D4:3>-2"}})}},
            .usualBoard = boardOf(standardLots().front()),
            .setUp = setUpParking};
}

} // namespace curio::games::parking
