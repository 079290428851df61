#pragma once

#include "app/kiosk/input/coordinates.h"
#include "vision/observations.h"

namespace curio::kiosk {

/// What the scanner shows in the mirror: the outline of a code that it cannot read yet, and a flash round one
/// that it has accepted.
class Viewfinder {
public:
    static constexpr Seconds flashTime = 700ms;

    void update(const vision::CodeObservation& observation, Instant now);
    void accept(const vision::Code& code, PixelSize frameSize, Instant now);

    /// The phrase that would help a visitor get their code read, while there is one.
    std::optional<std::string_view> hint(Instant now) const;

    Seconds sinceAccepted(Instant now) const { return now - acceptedAt_; }

    void draw(ui::DrawList& list, const MirrorOnStage& mirror, const ui::Rect& within, Instant now) const;

private:
    using Outline = std::array<MirrorPoint, 4>;

    bool isUnreadInView(Instant now) const;

    Outline unread_;
    vision::Hint hint_{};
    Instant hintSince_;
    Instant firstUnreadAt_; ///< in this run of unread codes
    Instant lastUnreadAt_{-1h};
    Outline accepted_;
    Instant acceptedAt_{-1h};
};

} // namespace curio::kiosk
