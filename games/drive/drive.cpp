#include "games/drive/drive.h"

#include "games/drive/autopilot.h"
#include "games/drive/config.h"
#include "games/drive/race_view.h"
#include "games/vehicle/dashboard.h"
#include "ui/tunes/notation.h"

#include <utility>

namespace curio::games::drive {

namespace {

constexpr Seconds resultDelay = 2500ms;
constexpr Seconds skidSoundInterval = 450ms;
constexpr double engineSemitones = 22; // from standing to top speed
constexpr double previewSpeed = 24;

Board lapBoard(const std::string& track)
{
    return {"drive", track, Board::Ranking::LeastTime};
}

std::string_view soundOf(Race::Event event, const Race& race)
{
    using enum Race::Event;
    if (event == LapEnded)
        return race.laps().back().clean ? "lap" : "missed_gate";
    return event == Gate         ? "gate"
           : event == MissedGate ? "missed_gate"
           : event == Respawned  ? "rescue"
                                 : "tree";
}

class Drive final : public Game {
public:
    Drive(Circuit circuit, int laps, const Setup& setup)
        : circuit_(std::move(circuit)),
          stage_(setup.stage),
          race_(circuit_.track, laps, parseGhost(setup.carryOver, *circuit_.track)),
          view_(stage_, setup.ballColours.empty() ? palette::pink : setup.ballColours.front(), race_)
    {}

    void steer(const Controls& balls) override { controls_ = CarControls::from(balls); }

    StepReport step() override
    {
        const Race::Event event = race_.step(controls_);
        view_.update(race_, event);
        sinceOver_ += race_.over() ? stepTime : 0s;

        const Car& car = race_.car();
        StepReport report{
            .hum = Hum{instrument::sawLead, 31, 50, engineSemitones * std::abs(car.speed()) / topSpeed}};
        if (event != Race::Event::None)
            report.cues.push_back({soundOf(event, race_)});
        if (event == Race::Event::LapEnded)
            report.levelEnded = {race_.laps().back().time, race_.laps().back().clean};
        sinceSkid_ += stepTime;
        if (sinceSkid_ >= skidSoundInterval && car.skidding() && car.onRoad()) {
            report.cues.push_back({"skid", -0.5 * controls_.wheel});
            sinceSkid_ = 0s;
        }
        return report;
    }

    void draw(DrawList& list, const Phrases& phrases) const override
    {
        view_.draw(list, race_, phrases);
        vehicle::drawDashboard(list, stage_, controls_, race_.car().gearbox(), phrases);
    }

    bool nextView() override
    {
        view_.nextView();
        return true;
    }

    std::optional<Rect> mirrorInset() const override { return vehicle::mirrorBesideDashboard(stage_); }
    int score() const override { return millisecondsOf(race_.bestLap().value_or(0s)); }
    Steer autopilot() const override { return drive::autopilot(race_.car(), race_.track()).steer(); }

    std::optional<Result> result() const override
    {
        if (sinceOver_ < resultDelay)
            return std::nullopt;
        const bool timed = race_.bestLap().has_value();
        return Result{.won = timed,
                      .headline = timed ? "finished" : "no_lap",
                      .board = lapBoard(circuit_.name),
                      .mark = score(),
                      .carryOver = newGhost()};
    }

private:
    /// Nothing unless it is a lap of this race.
    std::optional<CarryOver> newGhost() const
    {
        if (race_.bestLap() != race_.ghost().time)
            return std::nullopt;
        return CarryOver{lapBoard(circuit_.name), score(), ghostText(race_.ghost(), race_.track())};
    }

    Circuit circuit_;
    Rect stage_;
    Race race_;
    RaceView view_;
    CarControls controls_;
    Seconds sinceSkid_{0};
    Seconds sinceOver_{0};
};

/// Along the middle of the road, this many segments from the start.
Pose poseAlong(const Track& track, double segments)
{
    const auto index = static_cast<std::size_t>(segments);
    const double fraction = segments - std::floor(segments);
    const Pose& from = track.roadAt(index);
    const Pose& to = track.roadAt(index + 1);
    return {mix(from.at, to.at, fraction), vehicle::normalised(mix(from.heading, to.heading, fraction))};
}

void drawPreview(DrawList& list, const Rect& area, const Track& track, double segments, Colour colour)
{
    const Pose car = poseAlong(track, segments + 1);
    Projector projector(area.inset(4),
                        viewpointOf(View::Behind, car, poseAlong(track, segments).heading, track.terrain()));
    drawLandscape(projector, track, 0);
    drawCar(projector, {car, track.terrain()}, colour, CarStyle::Whole);
    list.add(projector.finish());
    list.add(Box{area, 14, palette::clear, {}, 6, palette::cream});
}

ConfiguredGame setUp(const Options& options)
{
    const Config config = readConfig(options);
    ConfiguredGame configured{.steering = Steering::FromCentre};
    configured.start = [config](const Setup& setup) {
        return std::make_unique<Drive>(config.circuits.at(setup.course), config.laps, setup);
    };
    for (const Circuit& circuit : config.circuits)
        configured.boards.push_back(lapBoard(circuit.name));
    configured.drawHowToPlay = [track = config.circuits.front().track](DrawList& list, Rect area,
                                                                       Seconds elapsed, Colour ball) {
        const double segments = 20 + elapsed.count() * previewSpeed / track->spacing();
        const double curvature = poseAlong(*track, segments).curvatureTo(poseAlong(*track, segments + 5).at);
        const CarControls controls{std::clamp(curvature / fullLockAt(previewSpeed), -1.0, 1.0), 1};
        drawPreview(list, vehicle::drawSteeringHelp(list, area, controls, ball), *track, segments, ball);
    };
    configured.drawCourse = [config](DrawList& list, Rect area, std::size_t course, Colour ball) {
        const Track& track = *config.circuits.at(course).track;
        drawPreview(list, area, track, 0.15 * static_cast<double>(track.road().size()), ball);
        drawMinimap(list, track,
                    {area.right() - 0.4 * area.width, area.top + 12, 0.36 * area.width, 0.42 * area.height},
                    {});
    };
    return configured;
}

} // namespace

GameKind kind()
{
    using namespace instrument;
    Phrases phrases{{
        {"drive", "Drive"},
        {"meadow", "Meadow"},
        {"ridge", "Ridge"},
        {"lap", "Lap {n}"},
        {"missed_gate", "You missed a gate"},
        {"back_on_road", "Back on the road"},
        {"finished", "Finished!"},
        {"no_lap", "No full lap"},
    }};
    phrases.byKey.merge(vehicle::dashboardPhrases().byKey);
    return {.name = "drive",
            .phrases = phrases,
            .sounds = {{"gate", compose(320, {{glockenspiel, 96, 0.5, "E5 B5:3"}})},
                       {"lap", compose(220, {{trumpet, 104, 0.5, "E4 A4 C#5 E5:1.5 C#5:0.5 E5:4"}})},
                       {"missed_gate", compose(180, {{tuba, 108, 0.5, "F3 C#3:3"}})},
                       {"rescue", compose(120, {{ocarina, 100, 0.8, "C4>19"}})},
                       {"skid", compose(120, {{clarinet, 66, 0.9, "F6>-2"}})},
                       {"tree", compose(120, {{synthDrum, 118, 0.5, "D3>-9"}, {woodblock, 100, 0.3, "C4"}})}},
            .defaultBoard = lapBoard("meadow"),
            .setUp = setUp};
}

} // namespace curio::games::drive
