#include "app/editor/draft/uploads.h"

#include "common/files/digest.h"
#include "common/files/disk.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "media/cache/clip_cache.h"

#include <fcntl.h>

namespace curio::editor {

namespace fs = std::filesystem;

fs::path confined(const std::string& name)
{
    constexpr std::size_t maxPartBytes = 240;
    const std::vector<std::string_view> parts = split(name, '/');
    if (std::ssize(parts) > content::maxFolderDepth || !isUtf8(name) || printable(name) != name ||
        std::ranges::any_of(parts, [](std::string_view part) {
            return part.empty() || part.starts_with('.') || part.size() > maxPartBytes ||
                   part.find('\\') != std::string::npos;
        }))
        throw std::runtime_error("a show cannot hold a file called \"" + printable(name) + "\"; rename it");
    return name;
}

Upload uploadOf(const Json& offer)
{
    constexpr double maxBytes = 1e12;
    const fs::path name = confined(offer.at("name"));
    if (const double bytes = offer.at("bytes"); bytes < 0 || bytes > maxBytes)
        throw std::runtime_error(name.string() + " is too large");
    return {name, offer.at("bytes"), digestOfText(dumped({name, offer.at("bytes"), offer.at("modified")}))};
}

void Uploads::expect(const std::vector<Upload>& uploads, std::uintmax_t spare)
{
    content::checkFileCount(uploads.size());
    const std::scoped_lock lock(mutex_);
    std::uintmax_t needed = spare;
    for (const Upload& upload : uploads)
        needed += upload.bytes - std::min(upload.bytes, bytesReceived(upload.id));
    if (needed < space(folder_).capacity)
        media::ClipCache().yieldTo(folder_, needed + reservedBytes);
    requireSpace(needed, space(folder_).available, "the box");
    for (const Upload& upload : uploads)
        expected_[upload.id] = upload.bytes;
}

std::uintmax_t Uploads::bytesReceived(const std::string& id) const
{
    return exists(folder_ / id) ? file_size(folder_ / id) : exists(partOf(id)) ? file_size(partOf(id)) : 0;
}

std::uintmax_t Uploads::append(const std::string& id, std::uintmax_t offset, std::string_view piece)
{
    const std::scoped_lock lock(mutex_);
    const auto expected = expected_.find(id);
    if (expected == expected_.end())
        throw std::runtime_error("that file was not expected; add it again");
    if (offset != bytesReceived(id) || exists(folder_ / id))
        return bytesReceived(id);
    if (offset + piece.size() > expected->second)
        throw std::runtime_error("the file has grown since it was chosen; add it again");
    requireSpace(piece.size(), space(folder_).available, "the box");
    const Descriptor part(partOf(id), O_WRONLY | O_CREAT | O_APPEND);
    part.write(piece);
    if (offset + piece.size() == expected->second) {
        part.sync();
        rename(partOf(id), folder_ / id);
    }
    return offset + piece.size();
}

fs::path Uploads::finished(const Upload& upload) const
{
    if (!exists(folder_ / upload.id))
        throw std::runtime_error(upload.name.string() + " has not all arrived; add it again");
    Descriptor(folder_, O_RDONLY | O_DIRECTORY).sync();
    return folder_ / upload.id;
}

void Uploads::removeAllBut(const std::map<std::string, std::string>& kept)
{
    const std::scoped_lock lock(mutex_);
    std::set<std::string> ids;
    for (const auto& [name, id] : kept)
        ids.insert(id);
    for (const fs::directory_entry& file : fs::directory_iterator(folder_)) {
        const bool isRecent =
            fs::file_time_type::clock::now() - file.last_write_time() < std::chrono::days(1);
        if (!ids.contains(file.path().filename()) && !(isRecent && file.hard_link_count() == 1))
            fs::remove(file);
    }
}

} // namespace curio::editor
