#pragma once

#include <cmath>

namespace curio::vision::qr {

/// Pearson's correlation of pairs of numbers, which brightness and contrast do not change.
class Correlation {
public:
    void add(double a, double b)
    {
        ++count_;
        a_ += a;
        b_ += b;
        aa_ += a * a;
        ab_ += a * b;
        bb_ += b * b;
    }

    /// From -1 to 1, and 0 if either side never varied.
    float value() const
    {
        const double varianceProduct = (count_ * aa_ - a_ * a_) * (count_ * bb_ - b_ * b_);
        return varianceProduct > 1e-6
                   ? static_cast<float>((count_ * ab_ - a_ * b_) / std::sqrt(varianceProduct))
                   : 0;
    }

private:
    double count_ = 0;
    double a_ = 0;
    double b_ = 0;
    double aa_ = 0;
    double ab_ = 0;
    double bb_ = 0;
};

} // namespace curio::vision::qr
