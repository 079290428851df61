#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/library/backup.h"
#include "app/logging/log.h"
#include "app/usb/report.h"
#include "common/text/text.h"
#include "content/load_show.h"

#include <fmt/format.h>

namespace curio::cli {

namespace fs = std::filesystem;

namespace {

void requireKey(const library::ImportSource& source, const library::Location& to)
{
    const library::Credentials credentials = credentialsOf(to);
    if (credentials.keyUnreadable)
        throw std::runtime_error(to.settingsFile.string() + " cannot be read, so its key is unknown; "
                                                            "\"curio check --settings\" finds the mistake");
    if (!credentials.key.empty() && !credentials.keyIsIn(source))
        throw std::runtime_error(
            "this box takes only sticks that carry its key; write the key in a file called "
            "key.txt, in the curio folder");
}

fs::path exportIn(const fs::path& from)
{
    if (content::holdsMap(from))
        return {};
    return library::isExport(from)                ? from
           : library::curioFolderOn(from).empty() ? library::newestExportOn(from)
                                                  : "";
}

} // namespace

ExitStatus importShow(const ImportOptions& options)
{
    const library::Location to{options.to, options.settingsFile, options.stateFolder};
    usb::WrittenBack written;
    library::ImportSource source;
    const library::Imported result = library::catchAsProblems([&] {
        ProgressBar bar;
        library::ImportOptions import{.to = to,
                                      .mode = options.add ? library::ImportMode::Add
                                                          : library::ImportMode::Replace,
                                      .reporter = bar.reporter()};
        const fs::path exported = options.add ? "" : exportIn(options.from);
        const fs::path inner = library::curioFolderOn(exported.empty() ? options.from : exported);
        source = library::readSource(inner.empty() || content::holdsMap(options.from) ? options.from : inner);
        requireKey(source, to);
        import.beforeCommit = [&](const library::Imported& checked) {
            if (checked.renewedStaffCards)
                usb::writeCards(source.folder, checked, written);
        };
        return exported.empty() ? library::importSource(source, import) : library::restore(exported, import);
    });
    // A map that its owner wrote is not changed by a script.
    if (result.ok() && (result.renewedStaffCards ||
                        (!options.add && result.mapForSource && (!source.map || result.gainedFiles))))
        usb::writeBack(source, result, nullptr, written);
    fmt::print("{}", usb::reportOn(result, written));
    if (!written.failure.empty())
        log::warning("the map and the cards could not be written back: " + written.failure);
    return result.ok() ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace curio::cli
