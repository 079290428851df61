#include "vision/ball/detect/background_model.h"

#include <algorithm>

namespace curio::vision {

namespace {

/// Long enough that the background is still known after someone has stood in front of it.
constexpr Seconds maxWindow = 20s;

/// Most of a first picture is background, but not the people in it.
constexpr Seconds firstFrameWeight = 500ms;

/// The background keeps a little saliency, since a ball may have been lying there all along.
constexpr float backgroundDiscount = 0.7F;

/// Too little to make a blob, background or not.
constexpr int minLikelihood = 8;

/// Fine enough to put several cells on the smallest ball. Even, so that cells fall on chroma samples.
int cellSizeFor(PixelSize size)
{
    const int shorter = std::min(size.width, size.height);
    return shorter <= 540 ? 6 : 8 * ((shorter + 1199) / 1200);
}

/// The background changes slowly, so not every frame need be added.
constexpr Seconds updateInterval = 120ms;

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

struct BackgroundModel::Row {
    const std::uint8_t* y;
    const std::uint8_t* u;
    const std::uint8_t* v;
    std::ptrdiff_t step; ///< chroma samples from one cell to the next
    int black;

    std::uint8_t likelihood(int column, const ColourModel& model) const
    {
        return model.likelihood(u[column * step], v[column * step]);
    }

    YuvColour colour(int column) const
    {
        return {static_cast<float>(y[2 * column * step] - black),
                static_cast<float>(u[column * step] - neutralChroma),
                static_cast<float>(v[column * step] - neutralChroma)};
    }
};

BackgroundModel::BackgroundModel(PixelSize size)
    : size_(size),
      cellSize_(cellSizeFor(size)),
      mean_(size.height / cellSize_, size.width / cellSize_, cv::Vec3f())
{
    for (cv::Mat1b* map : {&likelihood_, &previousLikelihood_, &saliency_})
        *map = cv::Mat1b::zeros(mean_.size());
}

CameraPoint BackgroundModel::pointAt(double column, double row) const
{
    const int first = cellSize_ / 4 * 2;
    return {first + 0.5 + column * cellSize_, first + 0.5 + row * cellSize_};
}

BackgroundModel::Row BackgroundModel::rowOf(const Picture& picture, int row) const
{
    const int step = cellSize_ / 2;
    const std::ptrdiff_t first = step / 2;
    const int down = row * step + step / 2;
    return {picture.y.row(2 * down) + 2 * first, picture.u.row(down) + first, picture.v.row(down) + first,
            step, blackLevel(picture.matrix)};
}

cv::Rect BackgroundModel::cellsUnder(const Circle& circle) const
{
    const CameraPoint middle = (circle.centre - pointAt(0, 0)) / cellSize_;
    const double radius = circle.radius / cellSize_;
    const cv::Rect cells(cv::Point(cvCeil(middle.x - radius), cvCeil(middle.y - radius)),
                         cv::Point(cvFloor(middle.x + radius) + 1, cvFloor(middle.y + radius) + 1));
    return cells & cv::Rect({}, mean_.size());
}

/// From 0 to 1. The tolerances grow with the colour, as the effects of a change in the light do.
float BackgroundModel::backgroundMatch(YuvColour colour, int row, int column) const
{
    const cv::Vec3f change = cv::Vec3f(colour.y, colour.u, colour.v) - mean_(row, column) * exposure_;
    const float chromaError = (change[1] * change[1] + change[2] * change[2]) /
                              (16 + 0.12F * (colour.u * colour.u + colour.v * colour.v));
    const float lumaError = change[0] * change[0] / (100 + 0.1F * colour.y * colour.y);
    return std::clamp(1.3F * (1 - chromaError - lumaError), 0.F, 1.F);
}

void BackgroundModel::measure(const Picture& picture, const ColourModel& model)
{
    constexpr int exposureStride = 4; // cells
    float light = 1;
    float meanLight = 1;
    for (int row = 0; row < mean_.rows; row += exposureStride) {
        const Row samples = rowOf(picture, row);
        for (int column = 0; column < mean_.cols; column += exposureStride) {
            light += std::max(samples.colour(column).y, 0.F);
            meanLight += std::max(mean_(row, column)[0], 0.F);
        }
    }
    exposure_ = updatedAt_ ? light / meanLight : 1;

    cv::swap(likelihood_, previousLikelihood_);
    for (int row = 0; row < mean_.rows; ++row) {
        const Row samples = rowOf(picture, row);
        std::uint8_t* likelihood = likelihood_[row];
        std::uint8_t* saliency = saliency_[row];
        for (int column = 0, columns = mean_.cols; column < columns; ++column) {
            const std::uint8_t value = samples.likelihood(column, model);
            likelihood[column] = value;
            saliency[column] =
                value < minLikelihood
                    ? value
                    : static_cast<std::uint8_t>(
                          value *
                          (1 - backgroundDiscount * backgroundMatch(samples.colour(column), row, column)));
        }
    }
    if (!updatedAt_)
        likelihood_.copyTo(previousLikelihood_);
}

double BackgroundModel::coverageIn(const Circle& circle) const
{
    const cv::Rect cells = cellsUnder(circle);
    return sumOver(cells, [this](int row, int column) { return likelihood_(row, column); }) /
           (255.0 * cells.area() + 1);
}

double BackgroundModel::noveltyIn(const Circle& circle) const
{
    const cv::Rect cells = cellsUnder(circle);
    const auto increase = [this](int row, int column) {
        return std::max(likelihood_(row, column) - previousLikelihood_(row, column), 0);
    };
    return sumOver(cells, increase) /
           (1.0 + sumOver(cells, [this](int row, int column) { return likelihood_(row, column); }));
}

double BackgroundModel::backgroundIn(const Circle& circle, const Picture& picture,
                                     const ColourModel& model) const
{
    constexpr int maxCells = 10; // each way
    const cv::Rect cells = cellsUnder({circle.centre, 0.8 * circle.radius});
    const int stride = 1 + cells.width / maxCells;
    float background = 0;
    float likelihood = 1;
    for (int row = cells.y; row < cells.br().y; row += stride) {
        const Row samples = rowOf(picture, row);
        for (int column = cells.x; column < cells.br().x; column += stride) {
            const float value = samples.likelihood(column, model);
            background += value * backgroundMatch(samples.colour(column), row, column);
            likelihood += value;
        }
    }
    return background / likelihood;
}

void BackgroundModel::update(const Picture& picture, Instant now, const std::optional<Circle>& ball)
{
    const Seconds elapsed =
        updatedAt_ ? std::min<Seconds>(std::chrono::abs(now - *updatedAt_), 1s) : firstFrameWeight;
    if (elapsed < updateInterval)
        return;
    updatedAt_ = now;
    window_ = std::min(window_ + elapsed, maxWindow);

    const cv::Rect excluded = ball ? cellsUnder({ball->centre, 1.2 * ball->radius}) : cv::Rect();
    const cv::Point after = excluded.br();
    for (const cv::Rect cells :
         {cv::Rect(0, 0, mean_.cols, excluded.y), cv::Rect(0, excluded.y, excluded.x, excluded.height),
          cv::Rect(after.x, excluded.y, mean_.cols - after.x, excluded.height),
          cv::Rect(0, after.y, mean_.cols, mean_.rows - after.y)})
        blend(picture, cells, static_cast<float>(elapsed / window_));
}

void BackgroundModel::absorb(const Picture& picture, const Circle& circle)
{
    blend(picture, cellsUnder({circle.centre, 1.2 * circle.radius}), 1);
}

void BackgroundModel::blend(const Picture& picture, cv::Rect cells, float share)
{
    for (int row = cells.y; row < cells.br().y; ++row) {
        const Row samples = rowOf(picture, row);
        cv::Vec3f* mean = mean_[row];
        for (int column = cells.x; column < cells.br().x; ++column) {
            const YuvColour colour = samples.colour(column);
            mean[column] += (cv::Vec3f(colour.y, colour.u, colour.v) - mean[column]) * share;
        }
    }
}

} // namespace curio::vision
