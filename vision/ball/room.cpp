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

/// From 0 to 1. The allowance grows with saturation, as the effect of a change in exposure does.
float sameness(float u, float v, float usualU, float usualV)
{
    const float change = (u - usualU) * (u - usualU) + (v - usualV) * (v - usualV);
    const float allowed = 16 + 0.2F * (u * u + v * v);
    return std::clamp(1.3F - 1.3F * change / allowed, 0.F, 1.F);
}

template <typename Value>
int sumOver(cv::Rect cells, Value valueAt)
{
    int sum = 0;
    for (int row = cells.y; row < cells.br().y; ++row)
        for (int column = cells.x; column < cells.br().x; ++column)
            sum += valueAt(row, column);
    return sum;
}

/// The sum of `part(row, column)` over the cells, as a share of the sum of their likeness.
template <typename Part>
double shareOfLikeness(const cv::Mat1b& likeness, cv::Rect cells, Part part)
{
    return sumOver(cells, part) /
           (1.0 + sumOver(cells, [&](int row, int column) { return likeness(row, column); }));
}

} // namespace

Room::Room(PixelSize size) : size_(size), pitch_(pitchFor(size))
{
    const cv::Size cells(size.width / pitch_, size.height / pitch_);
    for (cv::Mat1b* map : {&u_, &v_, &likeness_, &likenessBefore_, &furniture_, &interest_})
        *map = cv::Mat1b(cells, 0);
    usualU_ = cv::Mat1f(cells, 0.F);
    usualV_ = cv::Mat1f(cells, 0.F);
}

CameraPoint Room::pointAt(double column, double row) const
{
    const int first = pitch_ / 4 * 2;
    return {first + 0.5 + column * pitch_, first + 0.5 + row * pitch_};
}

cv::Rect Room::cellsUnder(const Circle& circle) const
{
    const CameraPoint middle = (circle.centre - pointAt(0, 0)) / pitch_;
    const double reach = circle.radius / pitch_;
    const cv::Rect cells(cv::Point(cvCeil(middle.x - reach), cvCeil(middle.y - reach)),
                         cv::Point(cvFloor(middle.x + reach) + 1, cvFloor(middle.y + reach) + 1));
    return cells & cv::Rect(0, 0, u_.cols, u_.rows);
}

void Room::survey(const Picture& picture, const BallColour& colour)
{
    cv::swap(likeness_, likenessBefore_);
    for (int row = 0; row < u_.rows; ++row) {
        readRow(picture, colour, row);
        markFurniture(row);
    }
    if (!rememberedAt_)
        likeness_.copyTo(likenessBefore_);
}

void Room::readRow(const Picture& picture, const BallColour& colour, int row)
{
    const int step = pitch_ / 2;
    const std::uint8_t* pictureU = picture.u.row(row * step + step / 2) + step / 2;
    const std::uint8_t* pictureV = picture.v.row(row * step + step / 2) + step / 2;
    std::uint8_t* u = u_[row];
    std::uint8_t* v = v_[row];
    std::uint8_t* likeness = likeness_[row];
    for (int column = 0, columns = u_.cols; column < columns; ++column) {
        const std::uint8_t cellU = pictureU[column * step];
        const std::uint8_t cellV = pictureV[column * step];
        u[column] = cellU;
        v[column] = cellV;
        likeness[column] = colour.likeness(cellU, cellV);
    }
}

void Room::markFurniture(int row)
{
    const std::uint8_t* likeness = likeness_[row];
    std::fill_n(furniture_[row], u_.cols, 0);
    std::copy_n(likeness, u_.cols, interest_[row]);
    for (int column = 0, columns = u_.cols; column < columns; ++column) {
        if (likeness[column] < faintLikeness)
            continue;
        const float furniture =
            likeness[column] * sameness(u_(row, column) - neutralChroma, v_(row, column) - neutralChroma,
                                        usualU_(row, column), usualV_(row, column));
        furniture_(row, column) = static_cast<std::uint8_t>(furniture);
        interest_(row, column) = static_cast<std::uint8_t>(likeness[column] - furnitureDiscount * furniture);
    }
}

double Room::coverIn(const Circle& circle) const
{
    const cv::Rect cells = cellsUnder(circle);
    return sumOver(cells, [this](int row, int column) { return likeness_(row, column); }) /
           (255.0 * cells.area() + 1);
}

double Room::furnitureIn(const Circle& circle) const
{
    return shareOfLikeness(likeness_, cellsUnder({circle.centre, 0.8 * circle.radius}),
                           [this](int row, int column) { return furniture_(row, column); });
}

double Room::arrivalIn(const Circle& circle) const
{
    return shareOfLikeness(likeness_, cellsUnder(circle), [this](int row, int column) {
        return std::max(likeness_(row, column) - likenessBefore_(row, column), 0);
    });
}

void Room::remember(Instant now, const std::optional<Circle>& ball)
{
    const Seconds passed =
        rememberedAt_ ? std::clamp<Seconds>(now - *rememberedAt_, 0s, 1s) : firstImpression;
    rememberedAt_ = now;
    memory_ = std::min(memory_ + passed, longestMemory);
    const auto share = static_cast<float>(passed / memory_);
    const cv::Rect spared = ball ? cellsUnder({ball->centre, 1.2 * ball->radius}) : cv::Rect();

    const auto blend = [share](const std::uint8_t* seen, float* usual, int from, int to) {
        for (int column = from; column < to; ++column)
            usual[column] += share * (static_cast<float>(seen[column] - neutralChroma) - usual[column]);
    };
    for (int row = 0; row < u_.rows; ++row) {
        const int resume = row >= spared.y && row < spared.br().y ? spared.br().x : spared.x;
        for (const auto& [from, to] : {std::pair(0, spared.x), std::pair(resume, u_.cols)}) {
            blend(u_[row], usualU_[row], from, to);
            blend(v_[row], usualV_[row], from, to);
        }
    }
}

} // namespace curio::vision
