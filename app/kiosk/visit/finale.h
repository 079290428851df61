// The show's own finale, which plays once every item has been shown.
#pragma once

#include "activities/activity.h"
#include "app/kiosk/context.h"

namespace curio::kiosk {

void countTowardsFinale(Context& context, const std::string& code);

bool isFinaleDue(const Context& context);

/// One for each item. None in a show with no finale.
std::vector<activities::Tile> finaleTiles(const Context& context);

} // namespace curio::kiosk
