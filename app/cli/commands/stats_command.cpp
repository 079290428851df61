#include "app/cli/commands.h"
#include "app/library/visitor_report.h"
#include "app/runtime/paths.h"
#include "app/show/load.h"
#include "app/store/stats_text.h"
#include "common/files/disk.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/files/listing.h"

#include <fmt/format.h>

namespace curio::cli {

namespace {

ExitStatus writeReport(const StatsOptions& options)
{
    requireReplaceable(options.report, content::isOwnPdf);
    Problems problems;
    const show::LoadedShow loaded = show::load(options.show, problems);
    if (loaded.unreadable)
        return printProblems(problems);
    const auto folder = runtime::stateFolder(options.stateFolder);
    const auto store =
        exists(store::Store::fileIn(folder)) ? std::make_unique<store::Store>(folder) : nullptr;
    writeBytes(options.report, library::visitorReport(loaded, store.get(),
                                                      runtime::chosenSettings(options.settings, problems)));
    fmt::print("Wrote {}.\n", printable(options.report.string()));
    return printProblems(problems);
}

} // namespace

ExitStatus stats(const StatsOptions& options)
{
    if (!options.report.empty())
        return writeReport(options);
    const auto folder = runtime::stateFolder(options.stateFolder);
    const bool everyShow = options.show.empty();
    Problems problems;
    auto show = store::CountedShow::of(everyShow ? content::Show() : show::load(options.show, problems).show);
    std::vector<store::Count> counts;
    if (exists(store::Store::fileIn(folder))) { // looking makes no file
        const store::Store store(folder);
        counts = store.counts(everyShow ? std::nullopt
                                        : std::optional(store.findShow(show).value_or(store::unknownShow)));
    }
    for (store::Count& count : counts)
        if (count.kind == store::itemKind && show.labels.contains(count.name))
            count.label = show.labels[count.name];
    const auto asText = options.json ? store::statsJson : options.csv ? store::statsCsv : store::statsTable;
    fmt::print("{}", asText(counts, everyShow));
    return printProblems(problems);
}

} // namespace curio::cli
