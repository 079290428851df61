#pragma once

#include "common/geometry.h"
#include "common/pad_state.h"
#include "common/typed.h"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace curio::display {

/// Esc, the window's close button, SIGINT or SIGTERM.
struct QuitRequested {};

/// A letter or digit went down or came up.
struct KeyChanged {
    char key = 0;
    bool down = false;
};

struct MouseMoved {
    std::optional<MirrorPoint> at; ///< fractions of the upright picture; nothing once it has left the window
};

using InputEvent = std::variant<QuitRequested, KeyChanged, Typed, MouseMoved, PadState>;

/// Keys, mouse, gamepads and stop signals. Make it before anything slow, so that an early signal still stops
/// the kiosk cleanly.
class Input {
public:
    Input();
    ~Input();

    std::vector<InputEvent> poll();
    /// From now on gamepads and wheels count too. It may take a moment, so it is for after the first picture.
    void openControllers();
    /// As DisplayOptions::quarterTurns, so that the mouse points at what is drawn under it.
    void setQuarterTurns(int quarterTurns) { quarterTurns_ = quarterTurns; }

private:
    std::unique_ptr<class Subsystem> events_;
    std::unique_ptr<class Controllers> controllers_;
    int quarterTurns_ = 0;
};

} // namespace curio::display
