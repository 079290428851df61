// Pieces of picture that several screens use.
#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Between the screen's edge and anything drawn near it.
constexpr double margin = 28;

/// The players as a dimmed backdrop, with a ring round each tracked ball.
void drawPlayers(const Context& context, ui::DrawList& list);

void drawBallRings(const Context& context, ui::DrawList& list, const MirrorOnStage& mirror,
                   const ui::Rect& within);

/// Slowly twinkling stars, for screens with no clip behind them.
void drawStars(const Context& context, ui::DrawList& list);

/// A bright sky with drifting confetti, for titles and winners.
void drawConfetti(const Context& context, ui::DrawList& list);

/// A card with a dummy code on it.
void drawTag(ui::DrawList& list, Point centre, double side);

/// Large words that drop into place as the screen opens.
void drawHeadline(const Context& context, ui::DrawList& list, const std::string& text, Point at,
                  Colour colour);

/// The clip's caption of the moment, ending at `bottom`.
void drawCaption(const Context& context, ui::DrawList& list, Point bottom, double maxWidth);

void drawFootnote(const Context& context, ui::DrawList& list);

} // namespace curio::kiosk
