#include "app/library/staging.h"

#include "app/library/history/history.h"
#include "common/files/disk.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace curio::library {

namespace fs = std::filesystem;

fs::path Staging::folderFor(const fs::path& show)
{
    return show.parent_path() / ("." + show.filename().string() + ".importing");
}

Staging::Staging(const fs::path& show) : folder_(folderFor(show))
{
    create_directory(folder_);
}

Staging::~Staging()
{
    if (std::error_code leftForNextTime; !folder_.empty())
        remove_all(folder_, leftForNextTime);
}

bool Staging::link(const fs::path& name, const fs::path& file, const KeptFile& facts)
{
    if (struct stat about{}; stat(file.c_str(), &about) != 0 || !linked_.insert(about.st_ino).second)
        return false;
    create_directories((folder_ / name).parent_path());
    create_hard_link(file, folder_ / name);
    cacheDigest(file, facts.digest);
    files_[name] = facts;
    return true;
}

void Staging::copyLater(const content::FileEntry& file, const Digest& digest)
{
    create_directories((folder_ / file.name).parent_path());
    create_symlink(file.path, folder_ / file.name);
    files_[file.name] = {file.bytes, digest};
    uncopied_[file.name] = file;
}

void Staging::write(const fs::path& name, std::string_view bytes)
{
    remove(name);
    Descriptor(folder_ / name, O_WRONLY | O_CREAT | O_EXCL).write(bytes);
    files_[name] = {bytes.size(), digestOfText(bytes)};
}

void Staging::adopt(const fs::path& name)
{
    files_[name] = {file_size(folder_ / name), digestOfFile(folder_ / name)};
}

void Staging::remove(const fs::path& name)
{
    fs::remove(folder_ / name);
    files_.erase(name);
    uncopied_.erase(name);
    std::error_code notEmpty;
    for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path())
        fs::remove(folder_ / above, notEmpty);
}

std::uintmax_t Staging::bytesToCopy() const
{
    std::uintmax_t bytes = 0;
    for (const auto& [name, file] : uncopied_)
        bytes += file.bytes * (History::sharesWithShow(name, files_.at(name)) ? 1 : 2);
    return bytes;
}

void Staging::copy(const ProgressReporter& reporter)
{
    std::size_t index = 0;
    for (const auto& [name, file] : uncopied_) {
        const auto onProgress = reporter.begin({Progress::Step::Copying, index++, uncopied_.size(), name});
        const auto size = static_cast<double>(file.bytes);
        double copied = 0;
        fs::remove(folder_ / name);
        copyFile(file.path, folder_ / name, [&](std::string_view piece) {
            onProgress((copied += static_cast<double>(piece.size())) / size);
        });
        const Digest expected = files_[name].digest;
        adopt(name);
        if (files_[name].bytes != file.bytes || last_write_time(file.path) != file.modified ||
            (!expected.empty() && files_[name].digest != expected))
            throw std::runtime_error(name.string() + " changed while it was being copied; try again");
    }
    uncopied_.clear();
}

} // namespace curio::library
