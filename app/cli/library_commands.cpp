#include "app/cli/library_commands.h"

#include "app/cli/progress_bar.h"
#include "app/library/backup.h"
#include "app/library/undo.h"
#include "app/runtime/log.h"
#include "app/usb/report.h"
#include "common/text.h"
#include "content/load_show.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace curio::cli {

namespace fs = std::filesystem;

namespace {

void requireKey(const library::Source& source, const library::Location& to)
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

std::string summaryOf(const library::Version& version)
{
    std::vector<std::string> parts;
    const library::Changes& changes = version.changes;
    for (const auto& [verb, labels] : {std::pair{"added", &changes.added},
                                       {"changed", &changes.changed},
                                       {"removed", &changes.removed},
                                       {"set", &changes.settings}})
        if (!labels->empty())
            parts.push_back(fmt::format(
                "{} {}", verb, labels->size() > 3 ? counted(labels->size(), "item") : joined(*labels)));
    return parts.empty() ? version.title : joined(parts, {}, "; ");
}

} // namespace

ExitStatus importShow(const ImportArguments& arguments)
{
    usb::WrittenBack written;
    library::Source source;
    const library::Imported result = library::guarded([&] {
        ProgressBar bar;
        library::ImportOptions options{.to = arguments.to,
                                       .mode = arguments.add ? library::ImportMode::Add
                                                             : library::ImportMode::Replace,
                                       .reporter = bar.reporter()};
        const fs::path exported = arguments.add ? "" : exportIn(arguments.from);
        const fs::path inner = library::curioFolderOn(exported.empty() ? arguments.from : exported);
        source =
            library::readSource(inner.empty() || content::holdsMap(arguments.from) ? arguments.from : inner);
        requireKey(source, arguments.to);
        options.beforeCommit = [&](const library::Imported& checked) {
            if (checked.renewedStaffCards)
                usb::writeCards(source.folder, checked, written);
        };
        return exported.empty() ? library::importSource(source, options)
                                : library::restore(exported, options);
    });
    // A map that its owner wrote is not changed by a script.
    if (result.ok() && (result.renewedStaffCards ||
                        (!arguments.add && result.mapForSource && (!source.map || result.gainedFiles))))
        usb::writeBack(source, result, nullptr, written);
    fmt::print("{}", usb::reportOn(result, written));
    if (!written.failure.empty())
        log::warning("the map and the cards could not be written back: " + written.failure);
    return result.ok() ? ExitStatus::Fine : ExitStatus::BadInput;
}

ExitStatus history(const HistoryArguments& arguments)
{
    library::finishInterruptedChange(arguments.show);
    const library::History history(library::showFolderOf(arguments.show));
    if (history.versions().empty() && !content::holdsMap(library::showFolderOf(arguments.show)))
        throw std::runtime_error(arguments.show.string() + " is not a show's folder");
    auto json = nlohmann::ordered_json::array();
    for (const library::Version& version : history.versions())
        json.push_back({{"version", version.number},
                        {"date", version.date},
                        {"cause", nameOf(version.cause)},
                        {"title", version.title},
                        {"added", version.changes.added},
                        {"changed", version.changes.changed},
                        {"removed", version.changes.removed},
                        {"settings", version.changes.settings},
                        {"folder", version.folder}});
    if (arguments.json) {
        fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        return ExitStatus::Fine;
    }
    fmt::print("{}\n", json.empty() ? "Curio has not changed this show yet."
                                    : "version  date              cause    what");
    for (const library::Version& version : history.versions())
        fmt::print("{:>7}  {}  {:<7}  {}\n", version.number, printable(version.date), nameOf(version.cause),
                   printable(summaryOf(version)));
    if (exists(history.handMadeFolder()))
        fmt::print("\nYour own files from older versions are in {}\n",
                   printable(history.handMadeFolder().string()));
    return ExitStatus::Fine;
}

ExitStatus undo(const UndoArguments& arguments)
{
    const library::Undone undone =
        library::undo({arguments.location, arguments.version, false, ProgressBar().reporter()});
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
