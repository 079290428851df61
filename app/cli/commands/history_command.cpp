#include "app/cli/commands.h"
#include "app/library/library.h"
#include "common/text/text.h"
#include "content/load_show.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace curio::cli {

namespace {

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

ExitStatus history(const HistoryOptions& options)
{
    library::finishInterruptedChange(options.show);
    const library::History history(library::showFolderOf(options.show));
    if (history.versions().empty() && !content::holdsMap(library::showFolderOf(options.show)))
        throw std::runtime_error(options.show.string() + " is not a show's folder");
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
    if (options.json) {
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

} // namespace curio::cli
