#pragma once

#include "app/show/loaded_show.h"

#include <deque>

namespace curio::kiosk {

/// Which clip comes next: the idle clips in turn, and items that wait. It keeps its own copies, since a
/// reload replaces the show.
class Playlist {
public:
    explicit Playlist(const content::Show& show) { adopt(show); }

    /// Starts afresh, but the items that wait and are still in the show keep their places.
    void adopt(const content::Show& show);

    /// Nothing if there are no idle clips, or all have failed lately.
    std::optional<content::Media> takeIdle(Instant now);

    /// Leaves out for a while the idle clip that was last taken, so that a broken one is not retried at once.
    void suspendIdle(Instant now);

    void enqueue(const content::Item& item);
    std::optional<content::Item> takeQueued();
    void clearQueue() { queue_.clear(); }

    /// The one that follows if nobody shows a code.
    std::optional<media::Clip> nextClip(Instant now) const;

private:
    struct IdleClip {
        content::Media media;
        Instant suspendedUntil;
    };

    std::optional<std::size_t> nextIdle(Instant now) const;

    std::vector<IdleClip> idle_;
    std::size_t lastIdle_ = 0;
    std::deque<content::Item> queue_;
};

} // namespace curio::kiosk
