#include "app/kiosk/screens/show/bubbles.h"

#include "app/kiosk/widgets/tile_row.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr std::size_t maxBubbles = 6;
constexpr Seconds blowingInterval = 500ms;
constexpr Seconds lifetime = 16s;
constexpr double risingSpeed = 11; ///< stage units a second

/// A passer-by takes about this long to notice a thing on a screen, so no bubble pops sooner.
constexpr Seconds noticingTime = 1200ms;
constexpr Seconds prizeTime = 4500ms;
constexpr Seconds shortestPrizeTime = 2500ms;

/// Movement that was seen longer ago than this is over.
constexpr Seconds motionMemory = 150ms;

bool isTouched(const Context& context, Point centre, double radius)
{
    const vision::MotionObservation& motion = context.input().motion;
    if (context.now() - motion.capturedAt > motionMemory)
        return false;
    const MirrorOnStage mirror(context.stage(), *context.input().latest.cameraAspect);
    return std::ranges::any_of(motion.points, [&](CameraPoint point) {
        return distance(mirror.place(mirrored(point, motion.frameSize)), centre) < radius;
    });
}

} // namespace

Point Bubbles::Bubble::centreAt(Instant now) const
{
    return origin + Point{22 * wave(now - bornAt, 6s), -risingSpeed * (now - bornAt).count()};
}

void Bubbles::step(Context& context)
{
    const Instant now = context.now();
    spray_.advance(games::stepTime);
    std::erase_if(bubbles_, [&](const Bubble& bubble) {
        if (now - bubble.bornAt < noticingTime || !isTouched(context, bubble.centreAt(now), bubble.radius))
            return now - bubble.bornAt >= lifetime;
        context.sound("pop");
        context.report(BubblePopped{});
        if (!context.theme().isGallery())
            spray_.burst(Rect::around(bubble.centreAt(now), bubble.radius, bubble.radius),
                         palette::lighter(palette::sky, 0.5), 18, 330);
        if (now - poppedAt_ >= shortestPrizeTime && (!bubble.item.empty() || context.offersBall())) {
            popped_ = bubble;
            poppedAt_ = now;
        }
        return true;
    });
    if (bubbles_.size() < maxBubbles && now - blownAt_ >= blowingInterval)
        blow(context);
}

/// In the freest of a few places, if that is clear of the others. Items take turns.
void Bubbles::blow(const Context& context)
{
    constexpr int tries = 12;
    constexpr std::size_t ballEvery = 5;
    std::vector<const std::string*> codes;
    for (const content::Item& item : context.show().items)
        if (item.presentation())
            codes.push_back(&item.code);
    if (blown_ == 0 && !codes.empty())
        nextItem_ = random_.below(static_cast<int>(codes.size()));
    Bubble bubble{.radius = 72.0 + 10 * random_.below(3), .bornAt = context.now()};
    if (++blown_; !codes.empty() && !(context.offersBall() && blown_ % ballEvery == 0))
        bubble.item = *codes[nextItem_++ % codes.size()];
    double mostRoom = -1;
    for (int i = 0; i < tries; ++i) {
        const Point place =
            context.stage().inset(bubble.radius + 30).at(random_.uniform(), random_.between(0.3, 0.85));
        double room = context.stage().width;
        for (const Bubble& other : bubbles_)
            room = std::min(room, distance(place, other.centreAt(context.now())));
        if (room > mostRoom)
            std::tie(mostRoom, bubble.origin) = std::pair(room, place);
    }
    if (mostRoom >= 2 * bubble.radius)
        bubbles_.push_back(std::move(bubble));
    blownAt_ = context.now();
}

std::optional<std::string> Bubbles::prize(Instant now) const
{
    return popped_ && now - poppedAt_ < prizeTime ? std::optional(popped_->item) : std::nullopt;
}

void Bubbles::drawBubble(const Context& context, DrawList& list, const Bubble& bubble) const
{
    const Point centre = bubble.centreAt(context.now());
    const double opacity = fadeInAndOut(context.now() - bubble.bornAt, lifetime, 700ms);
    const Theme& theme = list.theme;
    const Colour film = theme.hasOwnColours() ? theme.background : palette::sky;
    list.add(Disc{centre, bubble.radius, film.withOpacity(0.45)}, opacity);
    if (const ArtworkPtr picture = context.pictureOf(bubble.item, {}, show::ThumbnailShape::Round))
        list.add(Image{picture, Rect::around(centre, 1.72 * bubble.radius, 1.72 * bubble.radius)}, opacity);
    else if (bubble.item.empty() && context.offersBall())
        drawBall(list, centre, 0.5 * bubble.radius, context.players().ballColours.front(), opacity);
    list.add(Ring{centre, bubble.radius, theme.isGallery() ? 2.0 : 4.0, rgb(0xffffff).withOpacity(0.85)},
             opacity);
    std::vector<Point> shine;
    for (int step = 0; step <= 8 && !theme.isGallery(); ++step)
        shine.push_back(centre + heading(-0.19 + 0.014 * step) * (0.76 * bubble.radius));
    if (!shine.empty())
        list.add(Line{shine, 8, rgb(0xffffff)}, 0.8 * opacity);
}

void Bubbles::draw(const Context& context, DrawList& list, const Rect& prizeArea) const
{
    for (const Bubble& bubble : bubbles_)
        drawBubble(context, list, bubble);
    spray_.draw(list);
    const std::optional<std::string> item = prize(context.now());
    if (!item)
        return;
    const Seconds age = context.now() - poppedAt_;
    const Point centre = mix(popped_->centreAt(poppedAt_), prizeArea.centre(), easeOut(progress(age, 500ms)));
    const double opacity = fadeInAndOut(age, prizeTime);
    if (item->empty())
        drawHandWithBall(list, centre - Point{0, 50}, 62, context.players().ballColours.front());
    else if (const ArtworkPtr picture = context.pictureOf(*item, {}, show::ThumbnailShape::Whole))
        drawMounted(list, picture, Rect::around(centre, prizeArea.width, prizeArea.height), opacity);
}

} // namespace curio::kiosk
