#include "games/drive/race_view.h"

#include "games/drive/models.h"
#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr Seconds chaseLag = 220ms;
constexpr Seconds noticeTime = 2500ms;

/// Any nearer, and the ghost would block the view or be mistaken for the car.
constexpr double minGhostDistance = 4.5;

std::string formatLapTime(Seconds time)
{
    return formatTime(millisecondsOf(time));
}

} // namespace

int millisecondsOf(Seconds lapTime)
{
    return static_cast<int>(std::lround(lapTime / 1ms));
}

Viewpoint viewpointOf(View view, const Pose& car, Vec2 chaseHeading, const Terrain& terrain)
{
    const CarFrame frame(car, terrain);
    const Pose rig{car.at, chaseHeading};
    const auto above = [&](Vec2 at, double height) {
        return atHeight(at, std::max(terrain.heightAt(at) + 0.6 * height, frame.middle.z + height));
    };
    switch (view) {
    case View::Bonnet:
        return {frame.toWorld(0.1, 0, 1.65), frame.toWorld(20, 0, -0.6), frame.up};
    case View::Side:
        return {above(rig.toWorld(-2, 14), 5), atHeight(rig.toWorld(3.5), frame.middle.z)};
    case View::Overhead:
        return {atHeight(rig.toWorld(9), frame.middle.z + 52), atHeight(rig.toWorld(9), 0),
                atHeight(chaseHeading, 0)};
    default:
        return {above(rig.toWorld(-10), 4.6), atHeight(rig.toWorld(6), frame.middle.z + 0.2)};
    }
}

void drawMinimap(DrawList& list, const Track& track, Rect area,
                 const std::vector<std::pair<Pose, Colour>>& cars)
{
    const Terrain& terrain = track.terrain();
    const Vec2 min = terrain.cornerOf({9, 9}); // less the shore
    const Vec2 size = terrain.cornerOf({terrain.columns() - 9, terrain.rows() - 9}) - min;
    area = area.fitting(size.x / size.y);
    const auto toStage = [&](Vec2 at) { return area.at((at.x - min.x) / size.x, (at.y - min.y) / size.y); };
    Line road{.width = 13, .colour = palette::night};
    for (std::size_t index = 0; index <= track.road().size(); ++index)
        road.points.push_back(toStage(track.roadAt(index).at));
    list.add(road);
    road.width = 6;
    road.colour = palette::cream;
    list.add(road);
    for (const auto& [pose, colour] : cars) {
        list.add(Disc{toStage(pose.at), 11, palette::night});
        list.add(Disc{toStage(pose.at), 8, colour});
    }
}

RaceView::RaceView(const Rect& stage, Colour car, const Race& race)
    : stage_(stage), colour_(car), chaseHeading_(race.car().pose().heading)
{}

void RaceView::update(const Race& race, Race::Event event)
{
    using enum Race::Event;
    const Vec2 heading = race.car().pose().heading;
    chaseHeading_ =
        event == Respawned ? heading : vehicle::normalised(mix(chaseHeading_, heading, stepTime / chaseLag));
    noticeAge_ += stepTime;
    if (event == MissedGate || event == LapEnded || event == Respawned) {
        notice_ = event;
        noticeAge_ = 0s;
    }
}

void RaceView::nextView()
{
    view_ = view_ == View::Overhead ? View::Behind : static_cast<View>(static_cast<int>(view_) + 1);
}

void RaceView::draw(DrawList& list, const Race& race, const Phrases& phrases) const
{
    const Terrain& terrain = race.track().terrain();
    const Pose& car = race.car().pose();
    const std::optional<Pose> ghost = race.over() ? std::nullopt : race.ghost().at(race.lapTime());
    Projector projector(stage_, viewpointOf(view_, car, chaseHeading_, terrain));
    drawLandscape(projector, race.track(), race.nextGate());
    drawCar(projector, {car, terrain}, colour_, view_ == View::Bonnet ? CarStyle::Bonnet : CarStyle::Whole);
    if (ghost && distance(ghost->at, car.at) > minGhostDistance)
        drawCar(projector, {*ghost, terrain}, rgb(0xeaf6ff), CarStyle::Ghost);
    list.add(projector.finish());

    const Rect panel{20, 20, 250, 132};
    const int lap = std::min(race.lapCount(), static_cast<int>(race.laps().size()) + 1);
    const std::string time =
        formatLapTime(race.over() && !race.laps().empty() ? race.laps().back().time : race.lapTime());
    list.add(
        Box{panel, list.theme.corner(28), list.theme.background, list.theme.surface, 3, list.theme.outline});
    list.add(Text{.text = phrases("lap", lap) + " / " + std::to_string(race.lapCount()),
                  .at = panel.at(0.1, 0.27),
                  .size = 36,
                  .colour = list.theme.secondaryText,
                  .align = Text::Align::Left,
                  .maxWidth = 200});
    // Tenths only: hundredths would change too fast to read.
    list.add(Text{time.substr(0, time.size() - 1), panel.at(0.1, 0.67), 62,
                  race.missedGate() ? palette::coral : list.theme.text, Text::Align::Left});

    std::vector<std::pair<Pose, Colour>> dots{{car, colour_}};
    if (ghost)
        dots.insert(dots.begin(), {*ghost, palette::sky});
    drawMinimap(list, race.track(), {stage_.right() - 220, 22, 196, 150}, dots);
    drawNotice(list, race, phrases);
}

void RaceView::drawNotice(DrawList& list, const Race& race, const Phrases& phrases) const
{
    if (notice_ == Race::Event::None)
        return;
    const bool cleanLap = notice_ == Race::Event::LapEnded && race.laps().back().clean;
    list.add(Text{.text = cleanLap
                              ? formatLapTime(race.laps().back().time)
                              : phrases(notice_ == Race::Event::Respawned ? "back_on_road" : "missed_gate"),
                  .at = {stage_.centre().x, 230},
                  .size = 68,
                  .colour = cleanLap ? list.theme.accent : list.theme.text,
                  .maxWidth = stage_.width - 60,
                  .plate = list.theme.plate()},
             fadeInAndOut(noticeAge_, noticeTime));
}

} // namespace curio::games::drive
