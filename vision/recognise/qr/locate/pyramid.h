// An image pyramid, so that later steps can work on modules of only a few pixels.
#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace curio::vision::qr {

enum class Polarity { DarkOnLight, LightOnDark };

/// Samples one level of the pyramid bilinearly, at points given in the full picture's pixels.
class InkSampler {
public:
    /// `pixels` is at least 2 by 2, and `scale` times the size of the full picture.
    InkSampler(const cv::Mat1b& pixels, float scale, Polarity polarity)
        : data_(pixels.data),
          stride_(static_cast<std::ptrdiff_t>(pixels.step)),
          last_(pixels.cols - 1.01F, pixels.rows - 1.01F),
          scale_(scale),
          sign_(polarity == Polarity::DarkOnLight ? -1.F : 1.F)
    {}

    /// Grey levels, signed so that ink is higher than paper. Outside the picture, the edge is repeated.
    float at(cv::Point2f position) const
    {
        // In this order, a NaN becomes 0.
        const float x = std::min(last_.x, std::max(0.F, position.x * scale_));
        const float y = std::min(last_.y, std::max(0.F, position.y * scale_));
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const std::uint8_t* above = data_ + row * stride_ + column;
        const std::uint8_t* below = above + stride_;
        const float upper = above[0] + (x - column) * (above[1] - above[0]);
        const float lower = below[0] + (x - column) * (below[1] - below[0]);
        return sign_ * (upper + (y - row) * (lower - upper));
    }

private:
    const std::uint8_t* data_;
    std::ptrdiff_t stride_;
    cv::Point2f last_;
    float scale_;
    float sign_;
};

class Pyramid {
public:
    /// No code fits in a picture with a shorter side.
    static constexpr int minSide = 21;

    /// Borrows the picture's pixels.
    explicit Pyramid(const cv::Mat1b& picture);

    int levelCount() const { return static_cast<int>(levels_.size()); }

    /// Level 0 is the picture, and each next one half the size.
    const cv::Mat1b& level(int index) const { return levels_[index]; }

    bool contains(cv::Point2f position) const
    {
        return cv::Rect2f({}, cv::Size2f(level(0).size())).contains(position);
    }

    /// The coarsest level that still resolves modules of this many pixels: it has the least noise and moire.
    InkSampler samplerFor(float moduleSize, Polarity polarity) const;

private:
    std::vector<cv::Mat1b> levels_;
};

} // namespace curio::vision::qr
