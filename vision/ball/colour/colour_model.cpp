#include "vision/ball/colour/colour_model.h"

#include "vision/ball/soft_threshold.h"

namespace curio::vision {

namespace {

constexpr double measuredHueSpread = 0.22; ///< radians
constexpr double namedHueSpread = 0.3;
constexpr float maxHueDrift = 0.75F; ///< radians from the reference hue: lamplight to daylight

/// Chroma below this is a camera's noise and tint.
constexpr double noiseChroma = 4;

/// Refilling the table costs more than a frame's tracking, so it waits for a change that matters.
bool differMuch(YuvColour a, YuvColour b)
{
    return std::hypot(a.u - b.u, a.v - b.v) > 1 + 0.1 * a.chroma();
}

} // namespace

ColourModel::ColourModel(Colour reference, Source source, YuvMatrix matrix)
    : referenceRgb_(reference),
      source_(source),
      matrix_(matrix),
      reference_(toYuv(reference, matrix)),
      recent_(reference_)
{
    fillTable();
}

void ColourModel::useMatrix(YuvMatrix matrix)
{
    if (matrix == matrix_)
        return;
    recent_ = toYuv(toRgb(recent_, matrix_), matrix);
    reference_ = toYuv(referenceRgb_, matrix);
    matrix_ = matrix;
    fillTable();
}

double ColourModel::hueSpread() const
{
    if (source_ == Source::Measured)
        return measuredHueSpread;
    // People call a wider arc of hues green than they give to any other name.
    const double greenness =
        ramp(std::abs(hueDifference(toYuv(rgb(0x00ff00), matrix_), reference_)), 0.6, 0.3);
    return namedHueSpread * (1 + 0.4 * greenness);
}

/// A face is round and moves, so only its low saturation separates it from a red or orange ball. The limit is
/// lowered for a reference that is itself so dull.
double ColourModel::unlikeSkin(YuvColour colour) const
{
    return 1 - skinScore(colour, std::min(0.5, 0.85 * reference_.saturation()));
}

double ColourModel::matchInAnyLight(YuvColour colour) const
{
    const auto match = [&](YuvColour ball) {
        return gaussian(hueDifference(ball, colour), 1.3 * hueSpread()) *
               ramp(colour.saturation() / ball.saturation(), 0.25, 0.65);
    };
    return std::max(match(reference_), match(recent_)) * unlikeSkin(colour) *
           ramp(colour.chroma(), noiseChroma, 2.5 * noiseChroma);
}

double ColourModel::matchRecent(YuvColour colour, double blur) const
{
    const double saturationRatio = colour.saturation() / recent_.saturation();
    const double notSkin = std::lerp(unlikeSkin(colour), 1.0, std::max(blur, 0.4));
    return gaussian(hueDifference(recent_, colour), measuredHueSpread * (1.2 + blur)) * notSkin *
           ramp(saturationRatio, 0.4 - 0.3 * blur, 0.8 - 0.45 * blur) *
           ramp(colour.chroma(), noiseChroma / 2, 1.5 * noiseChroma);
}

void ColourModel::adapt(YuvColour observed, double share)
{
    const auto towards = [share](float from, float to) {
        return static_cast<float>(std::lerp(from, to, share));
    };
    const YuvColour next{towards(recent_.y, observed.y), towards(recent_.u, observed.u),
                         towards(recent_.v, observed.v)};
    if (std::abs(hueDifference(reference_, next)) > maxHueDrift ||
        next.saturation() < 0.35 * reference_.saturation())
        return;
    recent_ = next;
    if (differMuch(inTable_, recent_))
        fillTable();
}

void ColourModel::decay(double share)
{
    adapt(reference_, share);
}

/// Narrow in hue, and open towards high chroma: light changes chroma, but hardly hue. Both the reference and
/// the recent colour count, so a ball is found again whichever light it returns in.
void ColourModel::fillTable()
{
    inTable_ = recent_;
    table_.fill(0);
    const auto narrowness = static_cast<float>(1 / (2.4 * hueSpread()));
    for (const YuvColour ball : {reference_, recent_}) {
        const float chroma = std::max(ball.chroma(), 1.F);
        const float cosine = ball.u / chroma;
        const float sine = ball.v / chroma;
        const float minChroma = std::max<float>(noiseChroma, 0.15F * chroma);
        const float rise = 1 / std::max(0.85F * chroma - minChroma, 1.F);
        for (int row = 0; row < tableSide; ++row) {
            const float v = row * tableStep + 0.5F - neutralChroma;
            for (int column = 0; column < tableSide; ++column) {
                const float u = column * tableStep + 0.5F - neutralChroma;
                const float along = u * cosine + v * sine;
                if (along <= minChroma)
                    continue;
                const float offHue = (v * cosine - u * sine) * narrowness / along;
                const float inHue = std::max(1 - offHue * offHue, 0.F);
                const float value = 255 * inHue * inHue * std::min((along - minChroma) * rise, 1.F);
                std::uint8_t& entry = table_[row * tableSide + column];
                entry = std::max(entry, static_cast<std::uint8_t>(value));
            }
        }
    }
}

} // namespace curio::vision
