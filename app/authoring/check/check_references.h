#pragma once

#include "common/form/form.h"
#include "common/progress.h"
#include "content/model/show.h"

namespace curio::authoring {

/// Notes each picture under `looks_like` that will not be recognised. It fills the kiosk's cache too.
void checkReferences(const content::Show& show, Form& form, const ProgressReporter& reporter);

} // namespace curio::authoring
