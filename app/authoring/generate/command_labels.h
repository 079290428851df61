#pragma once

#include "content/model/show.h"
#include "content/translations/translator.h"

namespace curio::authoring {

/// What staff call a command's card when the map gives it no label.
std::string labelOf(content::Command command, const content::Translator& tr);

} // namespace curio::authoring
