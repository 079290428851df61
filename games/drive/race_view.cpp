#include "games/drive/race_view.h"

#include "games/drive/landscape.h"
#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr Seconds trailingTime = 220ms;
constexpr Seconds noticeShownFor = 2500ms;

/// Any nearer, and the ghost would block the view or be taken for the car.
constexpr double ghostShyness = 4.5;

std::string spelt(Seconds time)
{
    return Board{.ranking = Board::Ranking::LeastTime}.spell(markOf(time));
}

} // namespace

int markOf(Seconds lapTime)
{
    return static_cast<int>(std::lround(lapTime / 1ms));
}

Viewpoint viewpointOf(View view, const Pose& car, Metres trailing, const Terrain& terrain)
{
    const Stance stance(car, terrain);
    const Pose rig{car.at, trailing};
    const auto above = [&](Metres at, double height) {
        return lifted(at, std::max(terrain.heightAt(at) + 0.6 * height, stance.middle.up + height));
    };
    switch (view) {
    case View::Bonnet:
        return {stance.place(0.1, 0, 1.65), stance.place(20, 0, -0.6), stance.up};
    case View::Side:
        return {above(rig.place(-2, 14), 5), lifted(rig.place(3.5), stance.middle.up)};
    case View::Overhead:
        return {lifted(rig.place(9), stance.middle.up + 52), lifted(rig.place(9), 0), lifted(trailing, 0)};
    default:
        return {above(rig.place(-10), 4.6), lifted(rig.place(6), stance.middle.up + 0.2)};
    }
}

void drawMap(DrawList& list, const Track& track, Rect area, const std::vector<std::pair<Pose, Colour>>& cars)
{
    const Terrain& terrain = track.terrain();
    const Metres least = terrain.cornerOf({9, 9}); // less the shore
    const Metres size = terrain.cornerOf({terrain.columns() - 9, terrain.rows() - 9}) - least;
    area = area.fitting(size.x / size.y);
    const auto place = [&](Metres at) {
        return area.at((at.x - least.x) / size.x, (at.y - least.y) / size.y);
    };
    Line road{.width = 13, .colour = palette::night};
    for (std::size_t index = 0; index <= track.road().size(); ++index)
        road.points.push_back(place(track.roadAt(index).at));
    list.add(road);
    road.width = 6;
    road.colour = palette::cream;
    list.add(road);
    for (const auto& [pose, colour] : cars) {
        list.add(Disc{place(pose.at), 11, palette::night});
        list.add(Disc{place(pose.at), 8, colour});
    }
}

RaceView::RaceView(const Rect& stage, Colour car, const Race& race)
    : stage_(stage), colour_(car), trailing_(race.car().pose().heading)
{}

void RaceView::follow(const Race& race, Race::Event event)
{
    using enum Race::Event;
    const Metres heading = race.car().pose().heading;
    trailing_ = event == Rescued ? heading : driving::unit(mix(trailing_, heading, stepTime / trailingTime));
    noticeAge_ += stepTime;
    if (event == MissedGate || event == LapEnded || event == Rescued) {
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
    Lens lens(stage_, viewpointOf(view_, car, trailing_, terrain));
    drawLandscape(lens, race.track(), race.nextGate());
    drawCar(lens, {car, terrain}, colour_, view_ == View::Bonnet ? Bodywork::Bonnet : Bodywork::Whole);
    if (ghost && distance(ghost->at, car.at) > ghostShyness)
        drawCar(lens, {*ghost, terrain}, rgb(0xeaf6ff), Bodywork::Ghost);
    list.add(lens.finish());

    const Rect card{20, 20, 250, 132};
    const int lap = std::min(race.lapCount(), static_cast<int>(race.laps().size()) + 1);
    const std::string time =
        spelt(race.over() && !race.laps().empty() ? race.laps().back().time : race.lapTime());
    list.add(Box{card, 28, palette::night, palette::panel, 3, palette::dusk});
    list.add(Text{.text = phrases("lap", lap) + " / " + std::to_string(race.lapCount()),
                  .at = card.at(0.1, 0.27),
                  .size = 36,
                  .colour = palette::mist,
                  .align = Text::Align::Left,
                  .maxWidth = 200});
    // Tenths only: hundredths would be a blur.
    list.add(Text{time.substr(0, time.size() - 1), card.at(0.1, 0.67), 62,
                  race.missedGate() ? palette::coral : palette::cream, Text::Align::Left});

    std::vector<std::pair<Pose, Colour>> dots{{car, colour_}};
    if (ghost)
        dots.insert(dots.begin(), {*ghost, palette::sky});
    drawMap(list, race.track(), {stage_.right() - 220, 22, 196, 150}, dots);
    drawNotice(list, race, phrases);
}

void RaceView::drawNotice(DrawList& list, const Race& race, const Phrases& phrases) const
{
    if (notice_ == Race::Event::None)
        return;
    const bool cleanLap = notice_ == Race::Event::LapEnded && race.laps().back().clean;
    list.add(Text{.text = cleanLap
                              ? spelt(race.laps().back().time)
                              : phrases(notice_ == Race::Event::Rescued ? "back_on_road" : "missed_gate"),
                  .at = {stage_.centre().x, 230},
                  .size = 68,
                  .colour = cleanLap ? palette::gold : palette::cream,
                  .maxWidth = stage_.width - 60,
                  .plate = palette::plate},
             fadeInAndOut(noticeAge_, noticeShownFor));
}

} // namespace curio::games::drive
