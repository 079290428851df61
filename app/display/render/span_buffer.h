#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace curio::display {

/// Hidden-surface removal for one scanline. It keeps the visible spans, so that each pixel is written once;
/// a depth buffer would test every sample of every triangle.
class SpanBuffer {
public:
    /// Positions are in these parts of a pixel.
    static constexpr int subpixels = 16;

    struct Span {
        int from = 0;
        std::uint32_t rgb = 0;
        float inverseDepthAtZero = 0;
        float inverseDepthSlope = 0; ///< per subpixel
    };

    /// To one infinitely distant colour.
    void clear(int widthInPixels, std::uint32_t rgb);

    /// Keeps the parts that are in front. Both ends must lie within the width.
    void insert(const Span& span, int to);

    /// A pixel that several spans share gets their colours by coverage.
    void resolve(std::span<std::uint32_t> pixels) const;

private:
    std::size_t overwrite(std::size_t index, const Span& span, int to);

    std::vector<Span> spans_; ///< each ends where the next begins; the last only marks the width
};

} // namespace curio::display
