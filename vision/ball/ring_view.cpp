#include "vision/ball/ring_view.h"

#include "vision/ball/shape.h"
#include "vision/ball/tracker.h"

#include <vector>

namespace curio::vision {

namespace {

constexpr float darkRoomLevel = 36;  ///< mean Y above black, of about 220
constexpr float dullPurity = 0.24F;  ///< see Shade::purity
constexpr float dullSaturation = 14; ///< U and V levels: near a webcam's noise
constexpr double commonShare = 0.04; ///< of the picture: about a child's T-shirt
constexpr float sameHue = 0.4F;      ///< radians
constexpr int huesTried = 4;

/// An even spread of the picture's shades, from the places that `wanted` accepts.
std::vector<Shade> shadesWhere(const Picture& picture, auto wanted)
{
    constexpr int rows = 72;
    constexpr int columns = 96;
    std::vector<Shade> shades;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            if (const CameraPoint at{(column + 0.5) * picture.size.width / columns,
                                     (row + 0.5) * picture.size.height / rows};
                wanted(at))
                shades.push_back(shadeAt(picture, at));
    return shades;
}

/// The ring and a margin round it, which shares the picture's pixels.
Picture cropAround(const Picture& picture, const Circle& ring)
{
    const auto evenBefore = [&](double middle) {
        return std::max(static_cast<int>(middle / 2 - ring.radius), 0);
    };
    const int left = 2 * evenBefore(ring.centre.x);
    const int top = 2 * evenBefore(ring.centre.y);
    Picture crop = picture;
    crop.size = {picture.size.width - 2 * left, picture.size.height - 2 * top};
    crop.y.data = picture.y.row(top) + left;
    crop.u.data = picture.u.row(top / 2) + left / 2;
    crop.v.data = picture.v.row(top / 2) + left / 2;
    return crop;
}

CameraPoint middleOf(const Picture& picture)
{
    return CameraPoint{picture.size.width - 1.0, picture.size.height - 1.0} / 2;
}

/// The most vivid shade of each of a few hues, leaving out skin: whoever holds the ball stands behind it.
std::vector<Shade> vividShades(std::vector<Shade> shades)
{
    constexpr float minSaturation = 7;
    std::erase_if(
        shades, [](Shade shade) { return shade.saturation() < minSaturation || skinLikeness(shade) > 0.7; });
    std::vector<Shade> vivid;
    while (!shades.empty() && vivid.size() < huesTried) {
        const Shade most = vivid.emplace_back(std::ranges::max(shades, {}, &Shade::saturation));
        std::erase_if(shades, [most](Shade shade) { return std::abs(hueTurn(most, shade)) < sameHue; });
    }
    return vivid;
}

/// The tracker itself is the judge, so what passes here will be picked up later.
std::optional<Circle> ballIn(const Picture& picture, const Circle& ring, std::span<const Shade> shades)
{
    const Picture crop = cropAround(picture, ring);
    for (const Shade shade : shades) {
        const std::optional<Ball> ball = Tracker(colourOf(shade, picture.matrix)).track(crop, {});
        if (ball && distance(ball->centre, middleOf(crop)) < ring.radius)
            return Circle{ball->centre - middleOf(crop) + ring.centre, ball->radius};
    }
    return std::nullopt;
}

/// What a ball has to stand out from.
struct Surroundings {
    std::vector<Shade> room;
    std::span<const Colour> otherBalls;
    YuvMatrix matrix;

    /// From 0 to 1: how much of the room could pass for this colour. All of it, if another ball could.
    double shareLike(Colour colour) const
    {
        const BallColour ball(colour, BallColour::Source::Named, matrix);
        const auto passes = [&](Shade shade) {
            return ball.likeness(shade) > 100 && skinLikeness(shade) < 0.7;
        };
        if (std::ranges::any_of(otherBalls, [&](Colour other) { return passes(shadeOf(other, matrix)); }))
            return 1;
        return std::ranges::count_if(room, passes) / (room.size() + 1.0);
    }

    /// Never one near the hue of `unwanted`. A few scraps leave the choice to the order of the list.
    std::string_view rarestColour(std::optional<Shade> unwanted) const
    {
        return std::ranges::min(suggestedColours, {}, [&](std::string_view name) {
            const Colour colour = *parseColour(name);
            const bool isUnwanted =
                unwanted && std::abs(hueTurn(*unwanted, shadeOf(colour, matrix))) < 2 * sameHue;
            return isUnwanted ? 2 : std::max(shareLike(colour), commonShare / 4);
        });
    }

    bool isDark() const
    {
        float light = 0;
        for (const Shade& shade : room)
            light += shade.y;
        return light < darkRoomLevel * room.size();
    }
};

} // namespace

RingView viewRing(const Picture& picture, std::span<const Colour> taken)
{
    using enum RingView::Trouble;
    const int shorter = std::min(picture.size.width, picture.size.height);
    if (shorter < 4 * smallestRadius)
        return {.betterColour = suggestedColours.front()};

    const Circle ring{middleOf(picture), calibrationRingRadius * shorter};
    const std::vector<Shade> vivid = vividShades(
        shadesWhere(picture, [&](CameraPoint at) { return distance(at, ring.centre) < ring.radius; }));
    const std::optional<Circle> ball = ballIn(picture, ring, vivid);
    const auto besideBall = [&](CameraPoint at) {
        return !ball || distance(at, ball->centre) > 1.3 * ball->radius;
    };
    const Surroundings around{shadesWhere(picture, besideBall), taken, picture.matrix};

    RingView view;
    // With no ball to be made out, it may be lost against a top of its own colour.
    const Shade shade = ball ? mainShadeIn(picture, *ball) : vivid.empty() ? Shade{} : vivid.front();
    const bool dull = shade.purity() < dullPurity || shade.saturation() < dullSaturation;
    if (ball)
        view.ball = colourOf(shade, picture.matrix);
    if (around.isDark())
        view.trouble = DarkRoom;
    else if (dull)
        view.trouble = DullBall;
    else if (around.shareLike(colourOf(shade, picture.matrix)) > commonShare)
        view.trouble = CommonColour;
    view.betterColour =
        around.rarestColour(view.trouble == CommonColour ? std::optional(shade) : std::nullopt);
    return view;
}

} // namespace curio::vision
