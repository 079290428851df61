#include "vision/ball/colour/yuv_colour.h"

#include "vision/ball/soft_threshold.h"

namespace curio::vision {

namespace {

struct Coefficients {
    float red;
    float blue;
    float lumaRange;
    float chromaRange;

    float green() const { return 1 - red - blue; }
    float uPerBlue() const { return chromaRange / (2 * (1 - blue)); }
    float vPerRed() const { return chromaRange / (2 * (1 - red)); }
};

Coefficients coefficientsOf(YuvMatrix matrix)
{
    constexpr float videoLuma = 219.F / 255;
    constexpr float videoChroma = 224.F / 255;
    if (matrix == YuvMatrix::Bt709)
        return {0.2126F, 0.0722F, videoLuma, videoChroma};
    if (matrix == YuvMatrix::Bt601)
        return {0.299F, 0.114F, videoLuma, videoChroma};
    return {0.299F, 0.114F, 1, 1};
}

std::uint8_t toByte(float value)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.F, 255.F)));
}

} // namespace

float YuvColour::saturation() const
{
    constexpr float lumaNoise = 8; // keeps a near-black speckle from counting as saturated
    return chroma() / (std::max(y, 0.F) + lumaNoise);
}

YuvColour toYuv(Colour colour, YuvMatrix matrix)
{
    const Coefficients k = coefficientsOf(matrix);
    const float luma = k.red * colour.red + k.green() * colour.green + k.blue * colour.blue;
    return {luma * k.lumaRange, (colour.blue - luma) * k.uPerBlue(), (colour.red - luma) * k.vPerRed()};
}

Colour toRgb(YuvColour yuv, YuvMatrix matrix)
{
    const Coefficients k = coefficientsOf(matrix);
    const float luma = yuv.y / k.lumaRange;
    const float red = luma + yuv.v / k.vPerRed();
    const float blue = luma + yuv.u / k.uPerBlue();
    return {toByte(red), toByte((luma - k.red * red - k.blue * blue) / k.green()), toByte(blue)};
}

double skinScore(YuvColour yuv, double maxSaturation)
{
    constexpr YuvColour skin{.u = -21, .v = 28};
    return ramp(std::abs(hueDifference(skin, yuv)), 0.55, 0.35) *
           ramp(yuv.saturation(), maxSaturation, 0.7 * maxSaturation);
}

float hueDifference(YuvColour from, YuvColour to)
{
    return std::atan2(from.u * to.v - from.v * to.u, from.u * to.u + from.v * to.v);
}

} // namespace curio::vision
