// The part of the HUD that both driving games share.
#pragma once

#include "games/vehicle/car_controls.h"

namespace curio::games::vehicle {

/// Along the bottom of the stage, which the dashboard and the players' mirror share.
constexpr double dashboardHeight = 136;

Rect mirrorBesideDashboard(const Rect& stage);

/// The wheel, the pedal, the gear and the speed.
void drawDashboard(DrawList& list, const Rect& stage, const CarControls& controls, const Gearbox& gearbox,
                   const Phrases& phrases);

/// Draws a hand moving the ball in the lower part of the how-to-play area. Returns the upper part.
Rect drawSteeringHelp(DrawList& list, Rect area, const CarControls& controls, Colour ball);

Phrases dashboardPhrases();

} // namespace curio::games::vehicle
