#pragma once

#include "common/geometry.h"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace curio::display {

/// Esc, the window's close button, SIGINT or SIGTERM.
struct StopAsked {};

/// A letter or digit went down or came up.
struct KeyMoved {
    char key = 0;
    bool down = false;
};

struct MouseMoved {
    std::optional<MirrorPoint> at; ///< shares of the window; nothing once it has left
};

using InputEvent = std::variant<StopAsked, KeyMoved, MouseMoved>;

/// Keys, mouse and stop signals. Make it before anything slow, so that an early signal still stops the kiosk
/// cleanly.
class Input {
public:
    Input();
    ~Input();

    std::vector<InputEvent> poll();

private:
    std::unique_ptr<class Subsystem> events_;
};

} // namespace curio::display
