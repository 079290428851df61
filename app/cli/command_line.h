#pragma once

#include "app/cli/exit_status.h"
#include "common/time.h"

namespace curio::cli {

/// Reads the command line and carries the command out.
ExitStatus obey(int argc, char** argv, Instant processStart);

} // namespace curio::cli
