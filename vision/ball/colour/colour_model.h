#pragma once

#include "common/time.h"
#include "vision/ball/colour/yuv_colour.h"

#include <array>
#include <cstdint>

namespace curio::vision {

/// The ball's colour: the reference that was given, and a recent one that adapts to the light.
class ColourModel {
public:
    /// A colour from a name may be well off the real ball's; one measured from a picture is not.
    enum class Source { Named, Measured };

    ColourModel(Colour reference, Source source, YuvMatrix matrix);

    Colour reference() const { return referenceRgb_; }

    /// YUV colours are in this matrix from now on.
    void useMatrix(YuvMatrix matrix);

    /// That a pixel belongs to the ball, from 0 to 255.
    std::uint8_t likelihood(std::uint8_t u, std::uint8_t v) const
    {
        return table_[v / tableStep * tableSide + u / tableStep];
    }

    std::uint8_t likelihood(YuvColour colour) const
    {
        const auto level = [](float value) {
            return static_cast<std::uint8_t>(std::clamp(value + neutralChroma, 0.F, 255.F));
        };
        return likelihood(level(colour.u), level(colour.v));
    }

    /// From 0 to 1: how well a colour matches the ball in any light.
    double matchInAnyLight(YuvColour colour) const;

    /// From 0 to 1: how well it matches the recent colour. `blur` (0 to 1) allows for motion blur, which
    /// mixes the background into it.
    double matchRecent(YuvColour colour, double blur) const;

    /// Moves the recent colour `share` (0 to 1) of the way to an observed one, but never far from the
    /// reference.
    void adapt(YuvColour observed, double share);

    /// Moves it `share` of the way back to the reference.
    void decay(double share);

private:
    static constexpr int tableStep = 2;
    static constexpr int tableSide = 256 / tableStep;

    double hueSpread() const;
    double unlikeSkin(YuvColour colour) const;
    void fillTable();

    Colour referenceRgb_;
    Source source_;
    YuvMatrix matrix_;
    YuvColour reference_;
    YuvColour recent_;
    YuvColour inTable_; ///< what `recent_` was when the table was filled
    std::array<std::uint8_t, std::size_t{tableSide} * tableSide> table_{};
};

} // namespace curio::vision
