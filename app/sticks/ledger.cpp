#include "app/sticks/ledger.h"

#include "app/runtime/log.h"
#include "common/file_bytes.h"
#include "common/text.h"

#include <fstream>

namespace curio::sticks {

Ledger::Ledger(const std::filesystem::path& stateFolder)
    : file_(stateFolder / "imported-sticks.txt"), begunFile_(stateFolder / "unfinished-imports.txt")
{
    std::ifstream lines(file_);
    for (std::string line; std::getline(lines, line);)
        fingerprints_.insert(line);
}

void Ledger::replace(std::set<std::string> fingerprints)
try {
    fingerprints_ = std::move(fingerprints);
    writeBytes(file_, joined(fingerprints_, {}, "\n"));
} catch (const std::runtime_error& failure) {
    log::warning(failure.what());
}

int Ledger::beginImport()
{
    int unfinished = 0;
    std::ifstream(begunFile_) >> unfinished;
    std::ofstream(begunFile_) << unfinished +
                                     1; // not synced: it is there to outlast a crash, not a power cut
    return unfinished;
}

void Ledger::endImport()
{
    std::error_code ignored;
    remove(begunFile_, ignored);
}

} // namespace curio::sticks
