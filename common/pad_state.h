#pragma once

namespace curio {

/// The keyboard and every gamepad or wheel, as if they were one.
struct PadState {
    double right = 0; ///< -1 to 1
    double down = 0;  ///< -1 to 1
    bool action = false;
    bool view = false;
    bool restart = false;
    bool pause = false;

    bool operator==(const PadState&) const = default;
};

} // namespace curio
