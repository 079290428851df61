#pragma once

#include "games/drive/models.h"
#include "games/drive/race.h"

namespace curio::games::drive {

enum class View { Behind, Bonnet, Side, Overhead };

/// `chaseHeading` lags behind the car's heading, so that the car is seen to turn.
Viewpoint viewpointOf(View view, const Pose& car, Vec2 chaseHeading, const Terrain& terrain);

/// The road from above, fitted to the area, with a dot for each car.
void drawMinimap(DrawList& list, const Track& track, Rect area,
                 const std::vector<std::pair<Pose, Colour>>& cars);

/// Draws the 3D scene and the HUD: the lap, its time and a minimap.
class RaceView {
public:
    RaceView(const Rect& stage, Colour car, const Race& race);

    /// Call after each step of the race.
    void update(const Race& race, Race::Event event);
    void nextView();
    void draw(DrawList& list, const Race& race, const Phrases& phrases) const;

private:
    void drawNotice(DrawList& list, const Race& race, const Phrases& phrases) const;

    Rect stage_;
    Colour colour_;
    View view_ = View::Behind;
    Vec2 chaseHeading_;
    Race::Event notice_ = Race::Event::None;
    Seconds noticeAge_{0};
};

/// In milliseconds, as the boards store it.
int millisecondsOf(Seconds lapTime);

} // namespace curio::games::drive
