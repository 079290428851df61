#include "app/cli/commands.h"
#include "app/runtime/paths.h"
#include "app/show/load.h"
#include "app/store/stats_text.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus stats(const StatsOptions& options)
{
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
        if (count.kind == store::Count::Kind::Item && show.labels.contains(count.name))
            count.label = show.labels[count.name];
    const auto asText = options.json ? store::statsJson : options.csv ? store::statsCsv : store::statsTable;
    fmt::print("{}", asText(counts, everyShow));
    return printProblems(problems);
}

} // namespace curio::cli
