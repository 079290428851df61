#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// A board's first `places` places, each in an equal share of the area; empty ones are left open. The newest
/// score stands out, if it is among them.
void drawScoreRows(const Context& context, ui::DrawList& list, const store::Ranks& ranks,
                   const ui::Rect& area, std::size_t places);

/// The show's boards that have scores, former ones too; if none has, its first.
std::vector<games::Board> boardsWorthShowing(const Context& context);

/// A board's name for visitors, alone and with its game's.
std::string boardName(const Context& context, const games::Board& board);
std::string boardTitle(const Context& context, const games::Board& board);

/// Its label, or else the name of its kind.
std::string activityName(const Context& context, const show::LoadedActivity& activity);

} // namespace curio::kiosk
