#include "app/kiosk/input/thumbnails.h"

#include <algorithm>
#include <utility>

namespace curio::kiosk {

ui::ArtworkPtr Thumbnails::of(const content::Presentation& shown, show::ThumbnailShape shape) const
{
    std::string key = std::to_string(static_cast<int>(shape));
    for (const content::Media& media : shown.clips)
        key += '\n' + std::to_string(media.from.count()) + media.file.string();
    const auto [entry, isNew] = entries_.try_emplace(key);
    if (isNew)
        requests_.push_back({std::move(key), shown, shape});
    entry->second.lastUse = ++uses_;
    return entry->second.picture;
}

std::vector<ThumbnailRequest> Thumbnails::takeRequests()
{
    return std::exchange(requests_, {});
}

void Thumbnails::add(const Thumbnail& thumbnail)
{
    constexpr std::size_t maxEntries = 64; // more than any screen shows
    if (const auto entry = entries_.find(thumbnail.key); entry != entries_.end())
        entry->second.picture = thumbnail.picture;
    while (entries_.size() > maxEntries)
        entries_.erase(
            std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.lastUse; }));
}

} // namespace curio::kiosk
