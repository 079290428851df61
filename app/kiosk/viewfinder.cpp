#include "app/kiosk/viewfinder.h"

#include "games/draw/motion.h"

namespace curio::kiosk {

using namespace games;

namespace {

/// Most codes are read within this time, and need no advice.
constexpr Seconds patience = 300ms;
constexpr Seconds glimpseMemory = 600ms;

/// Long enough to read, whatever the next frame suggests.
constexpr Seconds shortestHint = 1500ms;

/// A code that stays unreadable for so long is on a poster across the room, not in a visitor's hand.
constexpr Seconds longestGlimpse = 20s;
constexpr Seconds posterMemory = 30s;

std::array<MirrorPoint, 4> inMirror(const vision::Outline& outline, PixelSize frameSize)
{
    std::array<MirrorPoint, 4> corners;
    std::ranges::transform(outline, corners.begin(),
                           [&](CameraPoint corner) { return mirrored(corner, frameSize); });
    return corners;
}

} // namespace

void Viewfinder::see(const vision::CodeSighting& sighting, Instant now)
{
    if (sighting.glimpses.empty())
        return;
    const auto size = [](const vision::Glimpse& glimpse) {
        return distance(glimpse.outline[0], glimpse.outline[2]);
    };
    const vision::Glimpse& nearest = *std::ranges::max_element(sighting.glimpses, {}, size);
    const Outline outline = inMirror(nearest.outline, sighting.frameSize);

    const bool poster = lastGlimpsed_ - firstGlimpsed_ >= longestGlimpse &&
                        distance(outline[0] + outline[2], glimpse_[0] + glimpse_[2]) < 0.05;
    const bool fresh = now - lastGlimpsed_ > (poster ? posterMemory : glimpseMemory) ||
                       (!poster && now - firstGlimpsed_ > longestGlimpse + glimpseMemory);
    if (fresh)
        firstGlimpsed_ = now;
    if (!glimpsing(now) || (nearest.hint != hint_ && now - hintSince_ >= shortestHint)) {
        hint_ = nearest.hint;
        hintSince_ = now;
    }
    glimpse_ = outline;
    lastGlimpsed_ = now;
}

void Viewfinder::accept(const vision::Code& code, PixelSize frameSize, Instant now)
{
    accepted_ = inMirror(code.outline, frameSize);
    acceptedAt_ = now;
    lastGlimpsed_ = Instant{-1h};
}

bool Viewfinder::glimpsing(Instant now) const
{
    return now - lastGlimpsed_ <= glimpseMemory && lastGlimpsed_ - firstGlimpsed_ >= patience &&
           now - firstGlimpsed_ < longestGlimpse;
}

std::optional<std::string_view> Viewfinder::hint(Instant now) const
{
    if (!glimpsing(now))
        return std::nullopt;
    return hint_ == vision::Hint::Closer ? "code_closer"
           : hint_ == vision::Hint::Tilt ? "code_tilt"
                                         : "code_still";
}

void Viewfinder::draw(DrawList& list, const MirrorOnStage& mirror, const Rect& within, Instant now) const
{
    const double flash = 1 - progress(sinceAccepted(now), flashTime);
    if (flash == 0 && !glimpsing(now))
        return;
    std::vector<Point> corners;
    for (const MirrorPoint corner : flash > 0 ? accepted_ : glimpse_)
        corners.push_back(within.inset(4).nearestTo(mirror.place(corner)));
    list.add(Polygon{corners, palette::cream}, flash * flash);
    corners.push_back(corners.front());
    list.add(Line{corners, 10, palette::night}, 0.6);
    list.add(Line{corners, 6, flash > 0 ? palette::leaf : palette::gold});
}

} // namespace curio::kiosk
