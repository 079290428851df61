#include "app/usb/seen_sticks.h"

#include "app/logging/log.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"

#include <fstream>

namespace curio::usb {

SeenSticks::Fingerprints::Fingerprints(std::filesystem::path file) : file_(std::move(file))
{
    std::ifstream lines(file_);
    for (std::string line; std::getline(lines, line);)
        all_.insert(line);
}

void SeenSticks::Fingerprints::insert(const std::string& fingerprint)
{
    if (!fingerprint.empty() && all_.insert(fingerprint).second)
        replace(all_);
}

void SeenSticks::Fingerprints::replace(std::set<std::string> fingerprints)
try {
    all_ = std::move(fingerprints);
    writeBytes(file_, joined(all_, {}, "\n"));
} catch (const std::runtime_error& failure) {
    log::warning(failure.what());
}

SeenSticks::SeenSticks(const std::filesystem::path& stateFolder)
    : imported(stateFolder / "imported-sticks.txt"),
      exported(stateFolder / "exported-sticks.txt"),
      begunFile_(stateFolder / "unfinished-imports.txt")
{}

int SeenSticks::beginImport()
{
    int unfinished = 0;
    std::ifstream(begunFile_) >> unfinished;
    // Not synced: it is there to outlast a crash, not a power cut.
    std::ofstream(begunFile_) << unfinished + 1;
    return unfinished;
}

void SeenSticks::endImport()
{
    std::error_code ignored;
    remove(begunFile_, ignored);
}

} // namespace curio::usb
