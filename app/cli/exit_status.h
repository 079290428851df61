#pragma once

namespace curio::cli {

enum class ExitStatus { Fine = 0, BadInput = 1, WrongUsage = 2, PowerOff = 3 };

} // namespace curio::cli
