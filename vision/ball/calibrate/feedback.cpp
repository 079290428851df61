#include "vision/ball/calibrate/feedback.h"

#include "vision/ball/detect/shape.h"
#include "vision/camera/picture_buffer.h"

#include <vector>

namespace curio::vision {

namespace {

constexpr float minRoomLuma = 36; ///< mean Y above black, of about 220
constexpr float minSaturation = 0.24F;
constexpr float minChroma = 14;      ///< U and V levels: near a webcam's noise
constexpr double commonShare = 0.04; ///< of the picture: about a child's T-shirt
constexpr float sameHue = 0.4F;      ///< radians
constexpr int huesTried = 4;

/// The colours of an even grid of points, where `wanted` accepts them.
std::vector<YuvColour> coloursWhere(const Picture& picture, auto wanted)
{
    constexpr int rows = 72;
    constexpr int columns = 96;
    std::vector<YuvColour> colours;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            if (const CameraPoint at{(column + 0.5) * picture.size.width / columns,
                                     (row + 0.5) * picture.size.height / rows};
                wanted(at))
                colours.push_back(yuvAt(picture, at));
    return colours;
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

CameraPoint centreOf(const Picture& picture)
{
    return CameraPoint{picture.size.width - 1.0, picture.size.height - 1.0} / 2;
}

/// The most vivid colour of each of a few hues, leaving out skin: whoever holds the ball stands behind it.
std::vector<YuvColour> vividColours(std::vector<YuvColour> colours)
{
    constexpr float noiseChroma = 7;
    std::erase_if(colours, [](YuvColour yuv) { return yuv.chroma() < noiseChroma || skinScore(yuv) > 0.7; });
    std::vector<YuvColour> vivid;
    while (!colours.empty() && vivid.size() < huesTried) {
        const YuvColour strongest = vivid.emplace_back(std::ranges::max(colours, {}, &YuvColour::chroma));
        std::erase_if(colours, [strongest](YuvColour yuv) {
            return std::abs(hueDifference(strongest, yuv)) < sameHue;
        });
    }
    return vivid;
}

/// Uses a real tracker, so a ball that is found here will be found in play.
std::optional<Circle> ballIn(const Picture& picture, const Circle& ring, std::span<const YuvColour> colours)
{
    const Picture crop = cropAround(picture, ring);
    for (const YuvColour yuv : colours) {
        Tracker tracker(toRgb(yuv, picture.matrix));
        const std::optional<Ball> clear = tracker.track(crop, {});
        const std::optional<Circle> ball =
            clear ? Circle{clear->centre, clear->radius} : tracker.unconfirmed();
        if (ball && distance(ball->centre, centreOf(crop)) < ring.radius)
            return Circle{ball->centre - centreOf(crop) + ring.centre, ball->radius};
    }
    return std::nullopt;
}

/// What a ball has to be distinguished from.
struct Surroundings {
    std::vector<YuvColour> room;
    std::span<const Colour> otherBalls;
    YuvMatrix matrix;

    /// From 0 to 1: how much of the room matches this colour. It is 1 if another ball does.
    double shareLike(Colour colour) const
    {
        const ColourModel ball(colour, ColourModel::Source::Named, matrix);
        const auto matches = [&](YuvColour yuv) {
            return ball.likelihood(yuv) > 100 && skinScore(yuv) < 0.7;
        };
        if (std::ranges::any_of(otherBalls, [&](Colour other) { return matches(toYuv(other, matrix)); }))
            return 1;
        return std::ranges::count_if(room, matches) / (room.size() + 1.0);
    }

    /// Never one near the hue of `unwanted`. Small shares count as equal, so the order of the list decides.
    std::string_view rarestColour(std::optional<YuvColour> unwanted) const
    {
        return std::ranges::min(suggestedColours, {}, [&](std::string_view name) {
            const Colour colour = *parseColour(name);
            const bool isUnwanted =
                unwanted && std::abs(hueDifference(*unwanted, toYuv(colour, matrix))) < 2 * sameHue;
            return isUnwanted ? 2 : std::max(shareLike(colour), commonShare / 4);
        });
    }

    bool isDark() const
    {
        float light = 0;
        for (const YuvColour& yuv : room)
            light += yuv.y;
        return light < minRoomLuma * room.size();
    }
};

} // namespace

RingInspection inspectRing(const Picture& picture, std::span<const Colour> otherBalls)
{
    using enum RingInspection::Trouble;
    const int shorter = std::min(picture.size.width, picture.size.height);
    if (shorter < 4 * minRadius)
        return {.betterColour = suggestedColours.front()};

    const Circle ring{centreOf(picture), calibrationRingRadius * shorter};
    const std::vector<YuvColour> vivid = vividColours(
        coloursWhere(picture, [&](CameraPoint at) { return distance(at, ring.centre) < ring.radius; }));
    const std::optional<Circle> ball = ballIn(picture, ring, vivid);
    const auto outsideBall = [&](CameraPoint at) {
        return !ball || distance(at, ball->centre) > 1.3 * ball->radius;
    };
    const Surroundings around{coloursWhere(picture, outsideBall), otherBalls, picture.matrix};

    RingInspection view;
    // If no ball was found, it may be in front of a top of its own colour.
    const YuvColour yuv = ball            ? dominantColourIn(picture, *ball)
                          : vivid.empty() ? YuvColour{}
                                          : vivid.front();
    const bool dull = yuv.saturation() < minSaturation || yuv.chroma() < minChroma;
    if (ball)
        view.ball = toRgb(yuv, picture.matrix);
    if (around.isDark())
        view.trouble = DarkRoom;
    else if (dull)
        view.trouble = DullBall;
    else if (around.shareLike(toRgb(yuv, picture.matrix)) > commonShare)
        view.trouble = CommonColour;
    view.betterColour = around.rarestColour(view.trouble == CommonColour ? std::optional(yuv) : std::nullopt);
    return view;
}

Picture highlightBallColour(const Picture& picture, const Tracker& tracker)
{
    // A lower likelihood is skin and wood, which the tracker's later steps reject.
    constexpr int minLikelihood = 70;
    constexpr int steepness = 4;
    const PixelSize size = picture.chromaSize();
    cv::Mat1b fading(size.height, size.width);
    for (int row = 0; row < size.height; ++row) {
        const std::uint8_t* u = picture.u.row(row);
        const std::uint8_t* v = picture.v.row(row);
        for (int column = 0; column < size.width; ++column)
            fading(row, column) = cv::saturate_cast<std::uint8_t>(
                255 - steepness * (tracker.likelihood(u[column], v[column]) - minLikelihood));
    }
    PictureBuffer buffer(picture);
    buffer.fade(fading);
    return std::move(buffer).share();
}

} // namespace curio::vision
