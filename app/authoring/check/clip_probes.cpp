#include "app/authoring/check/clip_probes.h"

#include <sys/stat.h>

namespace curio::authoring {

namespace fs = std::filesystem;

void ClipProbes::probe(const std::set<fs::path>& files, const ProgressReporter& reporter)
{
    std::map<std::pair<dev_t, ino_t>, std::size_t> indexByIdentity;
    std::map<fs::path, std::size_t> indexByName;
    std::vector<fs::path> distinct;
    for (const fs::path& file : files) {
        if (facts_.contains(file))
            continue;
        std::size_t index = distinct.size();
        if (struct stat about{}; stat(file.c_str(), &about) == 0)
            index = indexByIdentity.try_emplace({about.st_dev, about.st_ino}, index).first->second;
        if (index == distinct.size())
            distinct.push_back(file);
        indexByName[file] = index;
    }

    std::vector<media::ClipInfo> facts(distinct.size());
    inParallel(Progress::Step::Checking, distinct.size(), reporter, [&](std::size_t index) {
        facts[index] = media::probe(distinct[index], reporter.stop);
        return distinct[index].filename().string();
    });
    for (const auto& [file, index] : indexByName)
        facts_[file] = facts[index];
}

} // namespace curio::authoring
