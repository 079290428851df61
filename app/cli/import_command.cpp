#include "app/cli/import_command.h"

#include "app/runtime/log.h"
#include "app/sticks/report.h"
#include "app/sticks/staging.h"

#include <fmt/core.h>

namespace curio::cli {

ExitStatus importShow(const ImportArguments& arguments)
{
    const std::filesystem::path inner = sticks::curioFolderOn(arguments.from);
    const sticks::Imported result = sticks::importFolder(
        {.from = inner.empty() || sticks::holdsMap(arguments.from) ? arguments.from : inner,
         .show = arguments.to,
         .settingsFile = arguments.settingsFile});
    fmt::print("{}", sticks::reportOn(result));
    if (!result.whyNotWritten.empty())
        log::warning("the map and the cards could not be written back: " + result.whyNotWritten);
    return result.ok() ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace curio::cli
