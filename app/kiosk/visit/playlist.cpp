#include "app/kiosk/visit/playlist.h"

#include <algorithm>
#include <utility>

namespace curio::kiosk {

namespace {

constexpr Seconds idleSuspension = 5min;
constexpr std::size_t longestQueue = 8;

} // namespace

void Playlist::adopt(const content::Show& show)
{
    idle_.clear();
    for (const content::Media& media : show.idle)
        idle_.push_back({media, {}});
    lastIdle_ = idle_.size() - 1;
    for (const content::Item& queued : std::exchange(queue_, {}))
        if (const auto item = std::ranges::find(show.items, queued.code, &content::Item::code);
            item != show.items.end() &&
            (item->presentation() || std::holds_alternative<content::GameCard>(item->action)))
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

std::optional<media::Clip> Playlist::nextClip(Instant now) const
{
    if (const auto* queued = queue_.empty() ? nullptr : queue_.front().presentation())
        return queued->narration ? std::nullopt : std::optional(show::clipOf(queued->clips.front()));
    const auto index = nextIdle(now);
    return index ? std::optional(show::clipOf(idle_[*index].media)) : std::nullopt;
}

} // namespace curio::kiosk
