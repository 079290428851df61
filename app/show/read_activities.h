#pragma once

#include "app/show/loaded_show.h"

namespace curio::show {

/// Those that can be played. Each that has no card gets one, and a card for any other is taken out of the
/// show.
std::vector<LoadedActivity> readActivities(content::Show& show, Form& form);

} // namespace curio::show
