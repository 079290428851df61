#include "vision/codes/glimpse.h"

#include "vision/codes/samples.h"

namespace curio::vision::qr {

namespace {

/// Pixels a module: the narrow way, and the wide way.
std::pair<double, double> pitchesOf(const Reading& reading)
{
    const auto& [a, b, c, d] = reading.outline;
    const CameraPoint across = (b - a + c - d) / (2.0 * reading.samples.cols);
    const CameraPoint down = (d - a + c - b) / (2.0 * reading.samples.cols);
    cv::Vec2d stretches;
    cv::SVD::compute(cv::Matx22d(across.x, down.x, across.y, down.y), stretches);
    return {stretches[1], stretches[0]};
}

/// Whether part of the code is light and plain.
bool washedOut(const Reading& reading)
{
    constexpr int window = 5;
    constexpr double minShare = 0.02;
    constexpr double plain = 0.3; // of the whole code's deviation
    const cv::Mat1f light =
        reading.trio.any().polarity == Polarity::DarkOnLight ? cv::Mat1f(-reading.samples) : reading.samples;
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(light, mean, deviation);
    const cv::Mat1f localMean = meanAround(light, window);
    const cv::Mat1f localVariance = meanAround(light.mul(light), window) - localMean.mul(localMean);
    const cv::Mat1b washed = (localMean > mean[0]) & (localVariance < std::pow(plain * deviation[0], 2));
    return cv::countNonZero(washed) > minShare * light.total();
}

Hint hintFor(const Reading& reading)
{
    constexpr double comfortablePitch = 2.5;
    constexpr double steep = 0.55; // the cosine of the tilt
    const auto [narrow, wide] = pitchesOf(reading);
    if (narrow < steep * wide)
        return Hint::Tilt;
    if (narrow < comfortablePitch)
        return Hint::Closer;
    return washedOut(reading) ? Hint::Tilt : Hint::HoldStill;
}

} // namespace

std::optional<UnreadCode> glimpseOf(const Reading& reading)
{
    constexpr float minSureness = 1.6F;
    if (reading.sureness() < minSureness)
        return std::nullopt;
    return UnreadCode{reading.outline, hintFor(reading)};
}

} // namespace curio::vision::qr
