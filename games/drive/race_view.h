#pragma once

#include "games/drive/car_model.h"
#include "games/drive/race.h"

namespace curio::games::drive {

enum class View { Behind, Bonnet, Side, Overhead };

/// Where to watch a car from. `trailing` is its heading of a moment ago, which lets it be seen to turn.
Viewpoint viewpointOf(View view, const Pose& car, Metres trailing, const Terrain& terrain);

/// The road from above, as a line that fits the area, with a dot for each pose given.
void drawMap(DrawList& list, const Track& track, Rect area, const std::vector<std::pair<Pose, Colour>>& cars);

/// A race as its player sees it: the world, the lap and its time, and a map.
class RaceView {
public:
    RaceView(const Rect& stage, Colour car, const Race& race);

    /// After each step.
    void follow(const Race& race, Race::Event event);
    void nextView();
    void draw(DrawList& list, const Race& race, const Phrases& phrases) const;

private:
    void drawNotice(DrawList& list, const Race& race, const Phrases& phrases) const;

    Rect stage_;
    Colour colour_;
    View view_ = View::Behind;
    Metres trailing_;
    Race::Event notice_ = Race::Event::None;
    Seconds noticeAge_{0};
};

/// To the millisecond, as the boards keep it.
int markOf(Seconds lapTime);

} // namespace curio::games::drive
