#include "vision/ball/room.h"

#include <algorithm>

namespace curio::vision {

namespace {

/// Long enough that furniture is still known after someone has stood in front of it.
constexpr Seconds longestMemory = 20s;

/// What a first picture counts for: most of it is furniture, but not the people.
constexpr Seconds firstImpression = 500ms;

/// Furniture keeps a little interest, since a ball may have been lying there all along.
constexpr float furnitureDiscount = 0.7F;

/// Too little to make a blob, furniture or not.
constexpr int faintLikeness = 8;

/// Fine enough to put several cells on the smallest ball. Even, so that cells fall on colour samples.
int pitchFor(PixelSize size)
{
    const int shorter = std::min(size.width, size.height);
    return shorter <= 540 ? 6 : 8 * ((shorter + 1199) / 1200);
}

/// A room changes slowly, so there is no need to add every frame to its memory.
constexpr Seconds rememberInterval = 120ms;

template <typename Value>
int sumOver(cv::Rect cells, Value valueAt)
{
    int sum = 0;
    for (int row = cells.y; row < cells.br().y; ++row)
        for (int column = cells.x; column < cells.br().x; ++column)
            sum += valueAt(row, column);
    return sum;
}

} // namespace

struct Room::Row {
    const std::uint8_t* y;
    const std::uint8_t* u;
    const std::uint8_t* v;
    std::ptrdiff_t step; ///< colour samples from one cell to the next
    int black;

    std::uint8_t likeness(int column, const BallColour& colour) const
    {
        return colour.likeness(u[column * step], v[column * step]);
    }

    Shade shade(int column) const
    {
        return {static_cast<float>(y[2 * column * step] - black),
                static_cast<float>(u[column * step] - neutralChroma),
                static_cast<float>(v[column * step] - neutralChroma)};
    }
};

Room::Room(PixelSize size)
    : size_(size), pitch_(pitchFor(size)), usual_(size.height / pitch_, size.width / pitch_, cv::Vec3f())
{
    for (cv::Mat1b* map : {&likeness_, &likenessBefore_, &interest_})
        *map = cv::Mat1b::zeros(usual_.size());
}

CameraPoint Room::pointAt(double column, double row) const
{
    const int first = pitch_ / 4 * 2;
    return {first + 0.5 + column * pitch_, first + 0.5 + row * pitch_};
}

Room::Row Room::rowOf(const Picture& picture, int row) const
{
    const int step = pitch_ / 2;
    const std::ptrdiff_t first = step / 2;
    const int down = row * step + step / 2;
    return {picture.y.row(2 * down) + 2 * first, picture.u.row(down) + first, picture.v.row(down) + first,
            step, blackLevel(picture.matrix)};
}

cv::Rect Room::cellsUnder(const Circle& circle) const
{
    const CameraPoint middle = (circle.centre - pointAt(0, 0)) / pitch_;
    const double reach = circle.radius / pitch_;
    const cv::Rect cells(cv::Point(cvCeil(middle.x - reach), cvCeil(middle.y - reach)),
                         cv::Point(cvFloor(middle.x + reach) + 1, cvFloor(middle.y + reach) + 1));
    return cells & cv::Rect({}, usual_.size());
}

/// From 0 to 1. The allowances grow with the shade, as the effects of a change in the light do.
float Room::usualness(Shade shade, int row, int column) const
{
    const cv::Vec3f change = cv::Vec3f(shade.y, shade.u, shade.v) - usual_(row, column) * exposure_;
    const float inColour = (change[1] * change[1] + change[2] * change[2]) /
                           (16 + 0.12F * (shade.u * shade.u + shade.v * shade.v));
    const float inBrightness = change[0] * change[0] / (100 + 0.1F * shade.y * shade.y);
    return std::clamp(1.3F * (1 - inColour - inBrightness), 0.F, 1.F);
}

void Room::survey(const Picture& picture, const BallColour& colour)
{
    constexpr int exposureStride = 4; // cells
    float light = 1;
    float usualLight = 1;
    for (int row = 0; row < usual_.rows; row += exposureStride) {
        const Row samples = rowOf(picture, row);
        for (int column = 0; column < usual_.cols; column += exposureStride) {
            light += std::max(samples.shade(column).y, 0.F);
            usualLight += std::max(usual_(row, column)[0], 0.F);
        }
    }
    exposure_ = rememberedAt_ ? light / usualLight : 1;

    cv::swap(likeness_, likenessBefore_);
    for (int row = 0; row < usual_.rows; ++row) {
        const Row samples = rowOf(picture, row);
        std::uint8_t* likeness = likeness_[row];
        std::uint8_t* interest = interest_[row];
        for (int column = 0, columns = usual_.cols; column < columns; ++column) {
            const std::uint8_t like = samples.likeness(column, colour);
            likeness[column] = like;
            interest[column] =
                like < faintLikeness
                    ? like
                    : static_cast<std::uint8_t>(
                          like * (1 - furnitureDiscount * usualness(samples.shade(column), row, column)));
        }
    }
    if (!rememberedAt_)
        likeness_.copyTo(likenessBefore_);
}

double Room::coverIn(const Circle& circle) const
{
    const cv::Rect cells = cellsUnder(circle);
    return sumOver(cells, [this](int row, int column) { return likeness_(row, column); }) /
           (255.0 * cells.area() + 1);
}

double Room::arrivalIn(const Circle& circle) const
{
    const cv::Rect cells = cellsUnder(circle);
    const auto arrived = [this](int row, int column) {
        return std::max(likeness_(row, column) - likenessBefore_(row, column), 0);
    };
    return sumOver(cells, arrived) /
           (1.0 + sumOver(cells, [this](int row, int column) { return likeness_(row, column); }));
}

double Room::furnitureIn(const Circle& circle, const Picture& picture, const BallColour& colour) const
{
    constexpr int enoughCells = 10; // each way
    const cv::Rect cells = cellsUnder({circle.centre, 0.8 * circle.radius});
    const int stride = 1 + cells.width / enoughCells;
    float furniture = 0;
    float likeness = 1;
    for (int row = cells.y; row < cells.br().y; row += stride) {
        const Row samples = rowOf(picture, row);
        for (int column = cells.x; column < cells.br().x; column += stride) {
            const float like = samples.likeness(column, colour);
            furniture += like * usualness(samples.shade(column), row, column);
            likeness += like;
        }
    }
    return furniture / likeness;
}

void Room::remember(const Picture& picture, Instant now, const std::optional<Circle>& ball)
{
    const Seconds passed =
        rememberedAt_ ? std::min<Seconds>(std::chrono::abs(now - *rememberedAt_), 1s) : firstImpression;
    if (passed < rememberInterval)
        return;
    rememberedAt_ = now;
    memory_ = std::min(memory_ + passed, longestMemory);

    const cv::Rect spared = ball ? cellsUnder({ball->centre, 1.2 * ball->radius}) : cv::Rect();
    const cv::Point after = spared.br();
    for (const cv::Rect cells :
         {cv::Rect(0, 0, usual_.cols, spared.y), cv::Rect(0, spared.y, spared.x, spared.height),
          cv::Rect(after.x, spared.y, usual_.cols - after.x, spared.height),
          cv::Rect(0, after.y, usual_.cols, usual_.rows - after.y)})
        blend(picture, cells, static_cast<float>(passed / memory_));
}

void Room::furnish(const Picture& picture, const Circle& circle)
{
    blend(picture, cellsUnder({circle.centre, 1.2 * circle.radius}), 1);
}

void Room::blend(const Picture& picture, cv::Rect cells, float share)
{
    for (int row = cells.y; row < cells.br().y; ++row) {
        const Row samples = rowOf(picture, row);
        cv::Vec3f* usual = usual_[row];
        for (int column = cells.x; column < cells.br().x; ++column) {
            const Shade shade = samples.shade(column);
            usual[column] += (cv::Vec3f(shade.y, shade.u, shade.v) - usual[column]) * share;
        }
    }
}

} // namespace curio::vision
