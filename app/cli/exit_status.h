#pragma once

namespace curio::cli {

enum class ExitStatus { Fine = 0, BadInput = 1, WrongUsage = 2 };

} // namespace curio::cli
