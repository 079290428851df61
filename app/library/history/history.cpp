#include "app/library/history/history.h"

#include "common/files/disk.h"
#include "common/text/text.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

constexpr const char* preparedName = "next";
constexpr const char* prunedName = "pruned";

} // namespace

bool History::sharesWithShow(const fs::path& name, const KeptFile& file)
{
    constexpr std::uintmax_t minSharedBytes = 256'000;
    return file.bytes >= minSharedBytes && !lowerCase(name.string()).starts_with("content.y");
}

History::History(const fs::path& show)
    : folder_(show.parent_path() / ("." + show.filename().string() + ".history"))
{
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, absent))
        if (const auto number = parseNumber(entry.path().filename().string()); number && *number < 1e9) {
            highestNumber_ = std::max(highestNumber_, static_cast<int>(*number));
            if (auto version = readVersion(entry.path(), folder_.parent_path()))
                versions_.push_back(std::move(*version));
        }
    std::ranges::sort(versions_, std::greater{}, &Version::number);
}

void History::prepare(const Version& version)
{
    discard();
    const fs::path show = folder_ / preparedName / "show";
    create_directories(show);
    std::map<Digest, fs::path> earlier;
    if (!versions_.empty())
        for (const auto& [name, file] : versions_.front().files)
            if (!sharesWithShow(name, file))
                earlier[file.digest] = versions_.front().folder / name;

    for (const auto& [name, file] : version.files) {
        create_directories((show / name).parent_path());
        std::error_code unlinkable = make_error_code(std::errc::no_such_file_or_directory);
        if (sharesWithShow(name, file)) {
            create_hard_link(version.folder / name, show / name);
            cacheDigest(show / name, file.digest);
            continue;
        }
        if (const auto same = earlier.find(file.digest); same != earlier.end())
            create_hard_link(same->second, show / name, unlinkable);
        if (unlinkable)
            copyFile(version.folder / name, show / name);
    }
    writeVersion(version, folder_ / preparedName, folder_.parent_path());
    Descriptor(folder_, O_RDONLY).syncFileSystem();
}

std::optional<Version> History::prepared() const
{
    return readVersion(folder_ / preparedName, folder_.parent_path());
}

void History::accept()
{
    Version version = prepared().value();
    const fs::path place = folder_ / std::to_string(version.number);
    rename(folder_ / preparedName, place);
    version.folder = place / "show";
    highestNumber_ = version.number;
    versions_.insert(versions_.begin(), std::move(version));
}

void History::discard()
{
    for (const char* name : {preparedName, prunedName})
        remove_all(folder_ / name);
}

void History::addSettings(const fs::path& file, const std::optional<std::string>& bytes)
{
    Version& newest = versions_.front();
    newest.settingsFile = file;
    newest.settings = bytes;
    writeVersion(newest, newest.folder.parent_path(), folder_.parent_path());
}

std::uintmax_t History::prunableBytes(const std::set<int>& spared) const
{
    std::map<ino_t, nlink_t> linksPruned;
    std::uintmax_t bytes = 0;
    for (const Version& version : versions_)
        for (const auto& [name, file] : version.files)
            if (struct stat about{}; !spared.contains(version.number) && !file.handMade &&
                                     stat((version.folder / name).c_str(), &about) == 0 &&
                                     ++linksPruned[about.st_ino] == about.st_nlink)
                bytes += file.bytes;
    return bytes;
}

bool History::pruneOldest(const std::set<int>& spared)
{
    const auto found = std::find_if(versions_.rbegin(), versions_.rend(),
                                    [&](const Version& version) { return !spared.contains(version.number); });
    if (found == versions_.rend())
        return false;
    const Version oldest = std::move(*found);
    versions_.erase(std::next(found).base());

    std::set<Digest> held;
    for (const Version& version : versions_)
        for (const auto& [name, file] : version.files)
            if (file.handMade)
                held.insert(file.digest);
    for (const auto& [name, file] : oldest.files)
        if (const fs::path place = handMadeFolder() / std::to_string(oldest.number) / name;
            file.handMade && !held.contains(file.digest) && exists(oldest.folder / name) && !exists(place)) {
            create_directories(place.parent_path());
            create_hard_link(oldest.folder / name, place);
        }
    // By way of another name, so that half a version is never taken for a whole one.
    remove_all(folder_ / prunedName);
    rename(oldest.folder.parent_path(), folder_ / prunedName);
    remove_all(folder_ / prunedName);
    return true;
}

} // namespace curio::library
