// Four rays' worth of numbers at once. Compilers leave loops with float comparisons unvectorised.
#pragma once

#include <opencv2/core/simd_intrinsics.hpp>

namespace curio::vision {

using Lanes = cv::v_float32x4;
constexpr int laneCount = 4;

inline Lanes all(float value)
{
    return cv::v_setall_f32(value);
}

inline Lanes load(const float& first)
{
    return cv::v_load(&first);
}

inline void store(float& first, const Lanes& values)
{
    cv::v_store(&first, values);
}

inline Lanes clamped(const Lanes& values, float least, float most)
{
    return cv::v_min(cv::v_max(values, all(least)), all(most));
}

/// 1 at a miss of 0, and 0 from a miss of 1 either way.
inline Lanes closeness(const Lanes& miss)
{
    return cv::v_max(all(1) - miss * miss, all(0));
}

} // namespace curio::vision
