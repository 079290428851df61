#pragma once

#include "app/display/window/sdl.h"
#include "common/pad_state.h"

#include <map>
#include <optional>
#include <set>

namespace curio::display {

/// The reading of each pedal at rest, by its axis.
using PedalRests = std::map<int, Sint16>;

/// The keyboard, and gamepads and wheels as they are plugged in and out.
class Controllers {
public:
    /// Until this is called there is only the keyboard. Listing devices is slow on some machines.
    void open();

    /// The new state, if this event changed it.
    std::optional<PadState> handle(const SDL_Event& event);

private:
    struct Device {
        Handle<SDL_Joystick, SDL_JoystickClose> joystick;
        Handle<SDL_GameController, SDL_GameControllerClose> gamepad; ///< if SDL knows its layout
        PedalRests pedalRests;
    };

    PadState read() const;

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, Device> devices_;
    std::set<SDL_Keycode> keysDown_;
    PadState state_;
};

} // namespace curio::display
