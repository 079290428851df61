#include "vision/codes/beat.h"

#include <array>
#include <numbers>

namespace curio::vision::qr {

Beat beatAcross(const InkView& view, const Patch& patch, int reach)
{
    constexpr int phases = 4;
    const int steps = reach * phases;
    std::array<float, phases> energy{};
    for (int row = 1 - reach; row < reach - 1; ++row) {
        const auto inkAfter = [&](int step) { return view.at(patch.at((step + 0.5F) / phases, row + 0.5F)); };
        float before = inkAfter(-steps);
        for (int step = 1 - steps; step < steps; ++step) {
            const float ink = inkAfter(step);
            // An edge cut off by the window's end would count as a beat there.
            const float taper = 1 - static_cast<float>(step * step) / (steps * steps);
            energy[(step + steps) % phases] += (ink - before) * (ink - before) * taper * taper;
            before = ink;
        }
    }
    const float cosine = energy[0] - energy[2];
    const float sine = energy[1] - energy[3];
    return {std::atan2(sine, cosine) / (2 * std::numbers::pi_v<float>),
            std::hypot(cosine, sine) / (energy[0] + energy[1] + energy[2] + energy[3] + 1e-3F)};
}

} // namespace curio::vision::qr
