#pragma once

#include "common/form/form.h"
#include "common/tune.h"

namespace curio::ui {

/// A tune as an owner types it: notes as in notation.h, as one text or a list; or a map of `notes`,
/// `instrument`, `tempo` and `volume`; or a list of such maps, which play together.
std::optional<Tune> readNotes(const Node& node, Form& form);

} // namespace curio::ui
