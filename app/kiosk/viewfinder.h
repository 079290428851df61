#pragma once

#include "app/kiosk/mirror.h"
#include "vision/sightings.h"

namespace curio::kiosk {

/// What the scanner shows in the mirror: the outline of a code that it cannot read yet, and a flash round one
/// that it has accepted.
class Viewfinder {
public:
    static constexpr Seconds flashTime = 700ms;

    void see(const vision::CodeSighting& sighting, Instant now);
    void accept(const vision::Code& code, PixelSize frameSize, Instant now);

    /// The phrase that would help a visitor get their code read, while there is one.
    std::optional<std::string_view> hint(Instant now) const;

    Seconds sinceAccepted(Instant now) const { return now - acceptedAt_; }

    void draw(games::DrawList& list, const MirrorOnStage& mirror, const games::Rect& within,
              Instant now) const;

private:
    using Outline = std::array<MirrorPoint, 4>;

    bool glimpsing(Instant now) const;

    Outline glimpse_;
    vision::Hint hint_{};
    Instant hintSince_;
    Instant firstGlimpsed_; ///< in this run of glimpses
    Instant lastGlimpsed_{-1h};
    Outline accepted_;
    Instant acceptedAt_{-1h};
};

} // namespace curio::kiosk
