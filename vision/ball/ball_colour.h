#pragma once

#include "common/time.h"
#include "vision/ball/shade.h"

#include <array>
#include <cstdint>

namespace curio::vision {

/// The ball's colour: as it was taught, and as it has looked lately in the room's light.
class BallColour {
public:
    /// A colour from a name may be well off the real ball's; one measured from a picture is not.
    enum class Source { Named, Measured };

    BallColour(Colour taught, Source source, YuvMatrix matrix);

    Colour taught() const { return taughtColour_; }

    /// Shades given and taken from now on are in this matrix.
    void useMatrix(YuvMatrix matrix);

    /// How like the ball a pixel is, from 0 to 255.
    std::uint8_t likeness(std::uint8_t u, std::uint8_t v) const
    {
        return table_[v / tableStep * tableSide + u / tableStep];
    }

    std::uint8_t likeness(Shade shade) const
    {
        const auto level = [](float chroma) {
            return static_cast<std::uint8_t>(std::clamp(chroma + neutralChroma, 0.F, 255.F));
        };
        return likeness(level(shade.u), level(shade.v));
    }

    /// From 0 to 1: could a thing of this shade be the ball, come back in any light?
    double matchAfresh(Shade shade) const;

    /// From 0 to 1: is this how the ball looked a moment ago? `smear` (0 to 1) allows for motion blur,
    /// which mixes the room into it.
    double matchLately(Shade shade, double smear) const;

    /// Moves `share` (0 to 1) of the way to a shade that the ball was seen in, but never far from the taught
    /// one.
    void learn(Shade seen, double share);

    /// Moves `share` of the way back to the taught colour.
    void forget(double share);

private:
    static constexpr int tableStep = 2;
    static constexpr int tableSide = 256 / tableStep;

    double hueSpread() const;
    double unlikeSkin(Shade shade) const;
    void fillTable();

    Colour taughtColour_;
    Source source_;
    YuvMatrix matrix_;
    Shade taught_;
    Shade lately_;
    Shade tabled_; ///< what `lately_` was when the table was filled
    std::array<std::uint8_t, std::size_t{tableSide} * tableSide> table_{};
};

} // namespace curio::vision
