#pragma once

#include "app/cli/exit_status.h"

namespace curio::cli {

/// `curio cameras`: lists the webcams. Fails if there is none.
ExitStatus listCameras();

} // namespace curio::cli
