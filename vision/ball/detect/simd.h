// SIMD over four rays at once. Compilers leave loops with float comparisons unvectorised.
#pragma once

#include <opencv2/core/simd_intrinsics.hpp>

namespace curio::vision {

using Float4 = cv::v_float32x4;
constexpr int laneCount = 4;

inline Float4 splat(float value)
{
    return cv::v_setall_f32(value);
}

inline Float4 load(const float& first)
{
    return cv::v_load(&first);
}

inline void store(float& first, const Float4& values)
{
    cv::v_store(&first, values);
}

inline Float4 clamped(const Float4& values, float low, float high)
{
    return cv::v_min(cv::v_max(values, splat(low)), splat(high));
}

/// 1 at a residual of 0, and 0 from a residual of 1 either way.
inline Float4 closeness(const Float4& residual)
{
    return cv::v_max(splat(1) - residual * residual, splat(0));
}

} // namespace curio::vision
