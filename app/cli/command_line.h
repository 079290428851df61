#pragma once

#include "app/cli/commands.h"
#include "common/time.h"

namespace curio::cli {

/// Reads the command line and carries the command out.
ExitStatus runCommandLine(int argc, char** argv, Instant processStart);

} // namespace curio::cli
