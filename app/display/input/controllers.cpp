#include "app/display/input/controllers.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace curio::display {

namespace {

/// A stick at rest is seldom quite in the middle. A wheel is, and needs its fine control.
constexpr double stickDeadZone = 0.2;
constexpr double wheelDeadZone = 0.03;

double normaliseAxis(Sint16 axis, double deadZone)
{
    const double value = axis / 32767.0;
    // Quantised, so that sensor noise does not count as player input.
    return std::round(20 * std::copysign(std::max(0.0, std::abs(value) - deadZone) / (1 - deadZone), value)) /
           20;
}

void addGamepad(SDL_GameController* pad, PadState& state)
{
    const auto axis = [pad](SDL_GameControllerAxis which) {
        return normaliseAxis(SDL_GameControllerGetAxis(pad, which), stickDeadZone);
    };
    const auto held = [pad](SDL_GameControllerButton which) {
        return SDL_GameControllerGetButton(pad, which);
    };
    state.right += axis(SDL_CONTROLLER_AXIS_LEFTX) + held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                   held(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    state.down += axis(SDL_CONTROLLER_AXIS_LEFTY) + held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
                  held(SDL_CONTROLLER_BUTTON_DPAD_UP) + axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) -
                  axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    state.action |= held(SDL_CONTROLLER_BUTTON_A) || held(SDL_CONTROLLER_BUTTON_B);
    state.view |= held(SDL_CONTROLLER_BUTTON_X) || held(SDL_CONTROLLER_BUTTON_Y);
    state.restart |= held(SDL_CONTROLLER_BUTTON_BACK) != 0;
    state.pause |= held(SDL_CONTROLLER_BUTTON_START) != 0;
}

/// A pedal is an axis that rests at one end. Some wheels report the middle until a pedal is first touched.
void findPedals(SDL_Joystick* joystick, PedalRests& rests)
{
    const bool wheel = SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
    for (int axis = 1; axis < SDL_JoystickNumAxes(joystick); ++axis) {
        Sint16 rest = SDL_JoystickGetAxis(joystick, axis);
        if ((wheel || SDL_JoystickGetAxisInitialState(joystick, axis, &rest)) && std::abs(rest) > 30'000)
            rests.emplace(axis, rest);
    }
}

void addWheelOrStick(SDL_Joystick* joystick, const PedalRests& rests, PadState& state)
{
    std::vector<double> pedals;
    for (const auto& [axis, rest] : rests)
        pedals.push_back(normaliseAxis(
            static_cast<Sint16>(std::abs(SDL_JoystickGetAxis(joystick, axis) - rest) / 2), 0.05));
    const bool wheel = pedals.size() >= 2 || SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
    state.right += normaliseAxis(SDL_JoystickGetAxis(joystick, 0), wheel ? wheelDeadZone : stickDeadZone);
    if (pedals.size() >= 2) // the throttle comes before the brake, and a clutch before both
        state.down += pedals.back() - pedals[pedals.size() - 2];
    else if (wheel && !pedals.empty())
        state.down -= pedals.front();
    else
        state.down += normaliseAxis(SDL_JoystickGetAxis(joystick, 1), stickDeadZone);
    const auto hat = [bits = SDL_JoystickGetHat(joystick, 0)](int direction) {
        return (bits & direction) != 0 ? 1 : 0;
    };
    state.right += hat(SDL_HAT_RIGHT) - hat(SDL_HAT_LEFT);
    state.down += hat(SDL_HAT_DOWN) - hat(SDL_HAT_UP);
    state.action |= SDL_JoystickGetButton(joystick, 0) != 0;
    state.view |= SDL_JoystickGetButton(joystick, 1) != 0;
    state.restart |= SDL_JoystickGetButton(joystick, 2) != 0;
    state.pause |= SDL_JoystickGetButton(joystick, 3) != 0;
}

} // namespace

void Controllers::open()
{
    // With no window manager, no window ever has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
}

std::optional<PadState> Controllers::handle(const SDL_Event& event)
{
    if (event.type == SDL_KEYDOWN) {
        keysDown_.insert(event.key.keysym.sym);
    } else if (event.type == SDL_KEYUP) {
        keysDown_.erase(event.key.keysym.sym);
    } else if (event.type == SDL_JOYDEVICEADDED) {
        const int index = event.jdevice.which;
        Device& device = devices_[SDL_JoystickGetDeviceInstanceID(index)];
        device.joystick.reset(SDL_JoystickOpen(index));
        device.gamepad.reset(SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : nullptr);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
        devices_.erase(event.jdevice.which);
    }
    for (auto& [id, device] : devices_)
        if (device.joystick && !device.gamepad)
            findPedals(device.joystick.get(), device.pedalRests);
    return std::exchange(state_, read()) != state_ ? std::optional(state_) : std::nullopt;
}

PadState Controllers::read() const
{
    const auto key = [this](SDL_Keycode code) { return static_cast<int>(keysDown_.count(code)); };
    PadState state{.right = 1.0 * (key(SDLK_RIGHT) - key(SDLK_LEFT)),
                   .down = 1.0 * (key(SDLK_DOWN) - key(SDLK_UP)),
                   .action = key(SDLK_RETURN) || key(SDLK_KP_ENTER) || key(SDLK_SPACE),
                   .view = key(SDLK_v) != 0,
                   .restart = key(SDLK_r) != 0,
                   .pause = key(SDLK_p) != 0};
    for (const auto& [id, device] : devices_)
        if (device.gamepad)
            addGamepad(device.gamepad.get(), state);
        else if (device.joystick)
            addWheelOrStick(device.joystick.get(), device.pedalRests, state);
    state.right = std::clamp(state.right, -1.0, 1.0);
    state.down = std::clamp(state.down, -1.0, 1.0);
    return state;
}

} // namespace curio::display
