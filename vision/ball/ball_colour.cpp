#include "vision/ball/ball_colour.h"

#include "vision/ball/curves.h"

namespace curio::vision {

namespace {

constexpr double measuredHueSpread = 0.22; ///< radians
constexpr double namedHueSpread = 0.3;
constexpr float widestHueDrift = 0.75F; ///< radians from the taught hue: lamplight to daylight

/// Saturation below this is a camera's noise and tint.
constexpr double greySaturation = 4;

/// Refilling the table costs more than a frame's tracking, so it waits for a change that matters.
bool differMuch(Shade a, Shade b)
{
    return std::hypot(a.u - b.u, a.v - b.v) > 1 + 0.1 * a.saturation();
}

} // namespace

BallColour::BallColour(Colour taught, Source source, YuvMatrix matrix)
    : taughtColour_(taught),
      source_(source),
      matrix_(matrix),
      taught_(shadeOf(taught, matrix)),
      lately_(taught_)
{
    fillTable();
}

void BallColour::useMatrix(YuvMatrix matrix)
{
    if (matrix == matrix_)
        return;
    lately_ = shadeOf(colourOf(lately_, matrix_), matrix);
    taught_ = shadeOf(taughtColour_, matrix);
    matrix_ = matrix;
    fillTable();
}

double BallColour::hueSpread() const
{
    if (source_ == Source::Measured)
        return measuredHueSpread;
    // People call a wider arc of hues green than they give to any other name.
    const double greenness = ramp(std::abs(hueTurn(shadeOf(rgb(0x00ff00), matrix_), taught_)), 0.6, 0.3);
    return namedHueSpread * (1 + 0.4 * greenness);
}

/// A face is round and moves, so only its dullness tells it from a red or orange ball. A ball that was taught
/// as dull as that has to be let through.
double BallColour::unlikeSkin(Shade shade) const
{
    return 1 - skinLikeness(shade, std::min(0.5, 0.85 * taught_.purity()));
}

double BallColour::matchAfresh(Shade shade) const
{
    const auto match = [&](Shade ball) {
        return bell(hueTurn(ball, shade), 1.3 * hueSpread()) *
               ramp(shade.purity() / ball.purity(), 0.25, 0.65);
    };
    return std::max(match(taught_), match(lately_)) * unlikeSkin(shade) *
           ramp(shade.saturation(), greySaturation, 2.5 * greySaturation);
}

double BallColour::matchLately(Shade shade, double smear) const
{
    const double purityKept = shade.purity() / lately_.purity();
    const double notTheHand = std::lerp(unlikeSkin(shade), 1.0, std::max(smear, 0.4));
    return bell(hueTurn(lately_, shade), measuredHueSpread * (1.2 + smear)) * notTheHand *
           ramp(purityKept, 0.4 - 0.3 * smear, 0.8 - 0.45 * smear) *
           ramp(shade.saturation(), greySaturation / 2, 1.5 * greySaturation);
}

void BallColour::learn(Shade seen, double share)
{
    const auto towards = [share](float from, float to) {
        return static_cast<float>(std::lerp(from, to, share));
    };
    const Shade next{towards(lately_.y, seen.y), towards(lately_.u, seen.u), towards(lately_.v, seen.v)};
    if (std::abs(hueTurn(taught_, next)) > widestHueDrift || next.purity() < 0.35 * taught_.purity())
        return;
    lately_ = next;
    if (differMuch(tabled_, lately_))
        fillTable();
}

void BallColour::forget(double share)
{
    learn(taught_, share);
}

/// Narrow in hue, and open towards strong saturation: light changes how much colour there is, hardly which.
/// Both the taught and the recent colour count, so a ball is found again whichever light it returns in.
void BallColour::fillTable()
{
    tabled_ = lately_;
    table_.fill(0);
    const auto narrowness = static_cast<float>(1 / (2.4 * hueSpread()));
    for (const Shade ball : {taught_, lately_}) {
        const float saturation = std::max(ball.saturation(), 1.F);
        const float cosine = ball.u / saturation;
        const float sine = ball.v / saturation;
        const float faint = std::max<float>(greySaturation, 0.15F * saturation);
        const float rise = 1 / std::max(0.85F * saturation - faint, 1.F);
        for (int row = 0; row < tableSide; ++row) {
            const float v = row * tableStep + 0.5F - neutralChroma;
            for (int column = 0; column < tableSide; ++column) {
                const float u = column * tableStep + 0.5F - neutralChroma;
                const float along = u * cosine + v * sine;
                if (along <= faint)
                    continue;
                const float offHue = (v * cosine - u * sine) * narrowness / along;
                const float inHue = std::max(1 - offHue * offHue, 0.F);
                const float like = 255 * inHue * inHue * std::min((along - faint) * rise, 1.F);
                std::uint8_t& entry = table_[row * tableSide + column];
                entry = std::max(entry, static_cast<std::uint8_t>(like));
            }
        }
    }
}

} // namespace curio::vision
