#include "app/kiosk/visit/playlist.h"

#include <algorithm>
#include <utility>

namespace curio::kiosk {

namespace {

constexpr Seconds idleSuspension = 5min;
/// Codes that stay in view must not keep pushing each other out of the pool.
constexpr Seconds readMemory = 10s;
constexpr std::size_t longestQueue = 8;
constexpr std::size_t maxLikelyItems = 50;

} // namespace

media::Clip clipOf(const content::Media& media)
{
    media::Clip clip{.file = media.file,
                     .from = media.from,
                     .to = media.to,
                     .gain = media.volume,
                     .captions = media.captions};
    clip.stillTime = media.stillTime.value_or(clip.stillTime);
    return clip;
}

void Playlist::adopt(const content::Show& show)
{
    idle_.clear();
    itemClips_.clear();
    otherClips_.clear();
    lastRead_.clear();
    for (const content::Media& media : show.idle)
        idle_.push_back({media, {}});
    lastIdle_ = idle_.size() - 1;
    for (const content::Item& item : show.items)
        if (const auto* media = std::get_if<content::Media>(&item.action))
            itemClips_.push_back(clipOf(*media));
    for (const auto& media : {show.unknown, show.intro})
        if (media)
            otherClips_.push_back(clipOf(*media));
    for (const content::Item& queued : std::exchange(queue_, {}))
        if (const auto item = std::ranges::find(show.items, queued.code, &content::Item::code);
            item != show.items.end() && !std::holds_alternative<content::Command>(item->action))
            enqueue(*item);
}

std::optional<std::size_t> Playlist::nextIdle(Instant now) const
{
    for (std::size_t step = 1; step <= idle_.size(); ++step)
        if (const std::size_t index = (lastIdle_ + step) % idle_.size(); now >= idle_[index].suspendedUntil)
            return index;
    return std::nullopt;
}

std::optional<content::Media> Playlist::takeIdle(Instant now)
{
    const auto index = nextIdle(now);
    lastIdle_ = index.value_or(lastIdle_);
    return index ? std::optional(idle_[*index].media) : std::nullopt;
}

void Playlist::suspendIdle(Instant now)
{
    idle_[lastIdle_].suspendedUntil = now + idleSuspension;
}

void Playlist::enqueue(const content::Item& item)
{
    if (queue_.size() < longestQueue && std::ranges::count(queue_, item.code, &content::Item::code) == 0)
        queue_.push_back(item);
}

std::optional<content::Item> Playlist::takeQueued()
{
    if (queue_.empty())
        return std::nullopt;
    content::Item item = std::move(queue_.front());
    queue_.pop_front();
    return item;
}

void Playlist::notePlayed(const content::Media& itemClip)
{
    if (const auto played = std::ranges::find(itemClips_, clipOf(itemClip)); played != itemClips_.end())
        std::rotate(itemClips_.begin(), played, played + 1);
}

bool Playlist::noteRead(const content::Item& item, Instant now)
{
    const auto* media = std::get_if<content::Media>(&item.action);
    const auto [read, first] = lastRead_.try_emplace(item.code, now);
    const bool fresh = media && (now - std::exchange(read->second, now) > readMemory || first);
    if (fresh)
        notePlayed(*media);
    return fresh;
}

std::vector<media::Clip> Playlist::likelyClips(Instant now) const
{
    std::vector<media::Clip> clips;
    const auto add = [&clips](const media::Clip& clip) {
        if (std::ranges::count(clips, clip) == 0)
            clips.push_back(clip);
    };
    if (const auto* next = queue_.empty() ? nullptr : std::get_if<content::Media>(&queue_.front().action))
        add(clipOf(*next));
    if (const auto index = nextIdle(now))
        add(clipOf(idle_[*index].media));
    std::for_each_n(itemClips_.begin(), std::min(itemClips_.size(), maxLikelyItems), add);
    std::ranges::for_each(otherClips_, add);
    return clips;
}

} // namespace curio::kiosk
