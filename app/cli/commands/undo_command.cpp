#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/library/undo.h"
#include "app/logging/log.h"
#include "app/usb/report.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus undo(const UndoOptions& options)
{
    const library::Undone undone = library::undo(
        {{options.show, options.settingsFile}, options.version, false, ProgressBar().reporter()});
    const library::Committed& done = undone.committed;
    if (done.newShow || done.newSettings)
        fmt::print("Version {}, of {}, is back. Another \"curio undo\" undoes this.\n{}", undone.version,
                   undone.date, usb::listOf(done.changes));
    else
        fmt::print("The show is the same as version {} already.\n", undone.version);
    if (!done.trouble.empty())
        log::warning(done.trouble);
    return ExitStatus::Fine;
}

} // namespace curio::cli
