#pragma once

#include "content/model/show.h"

namespace curio::authoring {

/// What a command's card says when the map gives it no label.
std::string labelOf(content::Command command);

} // namespace curio::authoring
