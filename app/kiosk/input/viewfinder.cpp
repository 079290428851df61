#include "app/kiosk/input/viewfinder.h"

#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// Most codes are read within this time, and need no advice.
constexpr Seconds hintDelay = 300ms;
constexpr Seconds unreadMemory = 600ms;

/// Long enough to read, whatever the next frame suggests.
constexpr Seconds shortestHint = 1500ms;

/// A code that stays unreadable for so long is on a poster across the room, not in a visitor's hand.
constexpr Seconds maxUnreadTime = 20s;
constexpr Seconds posterMemory = 30s;

std::array<MirrorPoint, 4> inMirror(const vision::Outline& outline, PixelSize frameSize)
{
    std::array<MirrorPoint, 4> corners;
    std::ranges::transform(outline, corners.begin(),
                           [&](CameraPoint corner) { return mirrored(corner, frameSize); });
    return corners;
}

} // namespace

void Viewfinder::update(const vision::CodeObservation& observation, Instant now)
{
    if (observation.unreadCodes.empty())
        return;
    const auto size = [](const vision::UnreadCode& unread) {
        return distance(unread.outline[0], unread.outline[2]);
    };
    const vision::UnreadCode& nearest = *std::ranges::max_element(observation.unreadCodes, {}, size);
    const Outline outline = inMirror(nearest.outline, observation.frameSize);

    const bool poster = lastUnreadAt_ - firstUnreadAt_ >= maxUnreadTime &&
                        distance(outline[0] + outline[2], unread_[0] + unread_[2]) < 0.05;
    const bool fresh = now - lastUnreadAt_ > (poster ? posterMemory : unreadMemory) ||
                       (!poster && now - firstUnreadAt_ > maxUnreadTime + unreadMemory);
    if (fresh)
        firstUnreadAt_ = now;
    if (!isUnreadInView(now) || (nearest.hint != hint_ && now - hintSince_ >= shortestHint)) {
        hint_ = nearest.hint;
        hintSince_ = now;
    }
    unread_ = outline;
    lastUnreadAt_ = now;
}

void Viewfinder::accept(const vision::Code& code, PixelSize frameSize, Instant now)
{
    accepted_ = inMirror(code.outline, frameSize);
    acceptedAt_ = now;
    lastUnreadAt_ = Instant{-1h};
}

bool Viewfinder::isUnreadInView(Instant now) const
{
    return now - lastUnreadAt_ <= unreadMemory && lastUnreadAt_ - firstUnreadAt_ >= hintDelay &&
           now - firstUnreadAt_ < maxUnreadTime;
}

std::optional<std::string_view> Viewfinder::hint(Instant now) const
{
    if (!isUnreadInView(now))
        return std::nullopt;
    switch (hint_) {
    case vision::Hint::Closer:
        return "code_closer";
    case vision::Hint::Tilt:
        return "code_tilt";
    case vision::Hint::MoveIntoView:
        return "code_into_view";
    case vision::Hint::HoldStill:
        break;
    }
    return "code_still";
}

void Viewfinder::draw(DrawList& list, const MirrorOnStage& mirror, const Rect& within, Instant now) const
{
    const double flash = 1 - progress(sinceAccepted(now), flashTime);
    if (flash == 0 && !isUnreadInView(now))
        return;
    std::vector<Point> corners;
    for (const MirrorPoint corner : flash > 0 ? accepted_ : unread_)
        corners.push_back(within.inset(4).nearestTo(mirror.place(corner)));
    list.add(Polygon{corners, palette::cream}, flash * flash);
    corners.push_back(corners.front());
    list.add(Line{corners, 10, palette::night}, 0.6);
    list.add(Line{corners, 6, flash > 0 ? palette::leaf : palette::gold});
}

} // namespace curio::kiosk
