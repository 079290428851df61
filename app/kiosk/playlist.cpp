#include "app/kiosk/playlist.h"

#include <algorithm>
#include <utility>

namespace curio::kiosk {

namespace {

constexpr Seconds idleRest = 5min;
/// Codes that stay in view must not keep pushing each other out of the pool.
constexpr Seconds readMemory = 10s;
constexpr std::size_t longestQueue = 8;
constexpr std::size_t mostLikelyItems = 50;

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

Playlist::Playlist(const content::Show& show)
    : show_(&show), idleRestsUntil_(show.idle.size()), lastIdle_(show.idle.size() - 1)
{
    for (const content::Item& item : show.items)
        if (const auto* media = std::get_if<content::Media>(&item.action))
            itemClips_.push_back(media);
}

std::optional<std::size_t> Playlist::nextIdle(Instant now) const
{
    for (std::size_t step = 1; step <= show_->idle.size(); ++step)
        if (const std::size_t index = (lastIdle_ + step) % show_->idle.size(); now >= idleRestsUntil_[index])
            return index;
    return std::nullopt;
}

const content::Media* Playlist::takeIdle(Instant now)
{
    const auto index = nextIdle(now);
    lastIdle_ = index.value_or(lastIdle_);
    return index ? &show_->idle[*index] : nullptr;
}

void Playlist::restIdle(Instant now)
{
    idleRestsUntil_[lastIdle_] = now + idleRest;
}

void Playlist::enqueue(const content::Item& item)
{
    if (queue_.size() < longestQueue && std::ranges::count(queue_, &item) == 0)
        queue_.push_back(&item);
}

const content::Item* Playlist::takeQueued()
{
    if (queue_.empty())
        return nullptr;
    const content::Item* item = queue_.front();
    queue_.pop_front();
    return item;
}

std::vector<std::string> Playlist::queuedCodes() const
{
    std::vector<std::string> codes(queue_.size());
    std::ranges::transform(queue_, codes.begin(), &content::Item::code);
    return codes;
}

void Playlist::notePlayed(const content::Media& itemClip)
{
    const auto same = [&](const content::Media* media) {
        return media->name == itemClip.name && clipOf(*media) == clipOf(itemClip);
    };
    if (const auto played = std::ranges::find_if(itemClips_, same); played != itemClips_.end())
        std::rotate(itemClips_.begin(), played, played + 1);
}

bool Playlist::noteRead(const content::Item& item, Instant now)
{
    const auto* media = std::get_if<content::Media>(&item.action);
    const auto [read, first] = lastRead_.try_emplace(&item, now);
    const bool fresh = media && (now - std::exchange(read->second, now) > readMemory || first);
    if (fresh)
        notePlayed(*media);
    return fresh;
}

std::vector<media::Clip> Playlist::likelyClips(Instant now) const
{
    std::vector<media::Clip> clips;
    const auto add = [&clips](const content::Media* media) {
        if (!media)
            return;
        if (media::Clip clip = clipOf(*media); std::ranges::count(clips, clip) == 0)
            clips.push_back(std::move(clip));
    };
    if (!queue_.empty())
        add(std::get_if<content::Media>(&queue_.front()->action));
    if (const auto index = nextIdle(now))
        add(&show_->idle[*index]);
    for (std::size_t i = 0; i < std::min(itemClips_.size(), mostLikelyItems); ++i)
        add(itemClips_[i]);
    for (const auto* media : {&show_->unknown, &show_->intro})
        add(*media ? &**media : nullptr);
    return clips;
}

} // namespace curio::kiosk
