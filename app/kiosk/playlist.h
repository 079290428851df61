#pragma once

#include "content/show.h"
#include "media/clip.h"

#include <deque>

namespace curio::kiosk {

media::Clip clipOf(const content::Media& media);

/// Which clip comes next: the idle clips in turn, and items that wait.
class Playlist {
public:
    explicit Playlist(const content::Show& show);

    /// Nothing if there are no idle clips, or all have failed lately.
    const content::Media* takeIdle(Instant now);

    /// Leaves the idle clip that was last taken out of the round for a while, so that a broken one is not
    /// hammered.
    void restIdle(Instant now);

    void enqueue(const content::Item& item);
    const content::Item* takeQueued();
    std::vector<std::string> queuedCodes() const;
    void clearQueue() { queue_.clear(); }

    void notePlayed(const content::Media& itemClip);
    /// Makes the item the likeliest if its code has just come into view, whether or not the code acts.
    /// Returns whether it did.
    bool noteRead(const content::Item& item, Instant now);

    /// The clips worth keeping ready, likeliest first.
    std::vector<media::Clip> likelyClips(Instant now) const;

private:
    std::optional<std::size_t> nextIdle(Instant now) const;

    const content::Show* show_;
    std::vector<Instant> idleRestsUntil_;
    std::size_t lastIdle_;
    std::deque<const content::Item*> queue_;
    std::vector<const content::Media*> itemClips_; ///< most recently read or played first
    std::map<const content::Item*, Instant> lastRead_;
};

} // namespace curio::kiosk
