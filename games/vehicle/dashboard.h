// What both driving games show of their controls.
#pragma once

#include "games/vehicle/pedals.h"

namespace curio::games::driving {

/// Along the bottom of the stage, which the dashboard and the players' mirror share.
constexpr double dashboardHeight = 136;

Rect mirrorBesideDashboard(const Rect& stage);

/// The wheel and the pedal as the kiosk understands them, the gear and the speed.
void drawDashboard(DrawList& list, const Rect& stage, const Pedals& pedals, const Gearbox& gearbox,
                   const Phrases& phrases);

/// Splits a picture of how to play: a hand moves the ball in the lower part. Returns the upper, for the game.
Rect drawBallAsWheel(DrawList& list, Rect area, const Pedals& pedals, Colour ball);

Phrases dashboardPhrases();

} // namespace curio::games::driving
