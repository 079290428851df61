#include "app/kiosk/input/pad.h"

#include <utility>

namespace curio::kiosk {

namespace {

/// Across the whole reach, each second.
constexpr double pointingSpeed = 1.3;
constexpr double springSpeed = 1.6;

constexpr Seconds busyTime = 5s;
constexpr Seconds putDownTime = 30s;

/// A key that has been down for this long is stuck, or under a book.
constexpr Seconds longestHold = 45s;

double wayOf(double axis)
{
    return axis > 0.5 ? 1 : axis < -0.5 ? -1 : 0;
}

} // namespace

std::optional<content::Command> Pad::update(const PadState& state, Instant now)
{
    const PadState before = std::exchange(state_, state);
    lastUsed_ = lastChanged_ = now;
    gesture_.pressed |= state.action && !before.action;
    if (wayOf(state.right) != wayOf(before.right) && wayOf(state.right) != 0)
        gesture_.nudge = {wayOf(state.right), 0};
    else if (wayOf(state.down) != wayOf(before.down) && wayOf(state.down) != 0)
        gesture_.nudge = {0, wayOf(state.down)};

    if (state.view && !before.view)
        return content::Command::View;
    if (state.restart && !before.restart)
        return content::Command::Restart;
    if (state.pause && !before.pause)
        return content::Command::Pause;
    return std::nullopt;
}

void Pad::step(games::Steering steering, Instant now)
{
    gesture_ = {};
    if (state_ != PadState{} && now - lastChanged_ < longestHold)
        lastUsed_ = now;
    const double seconds = games::stepTime.count();
    const auto move = [&](double& at, double axis, double speed) {
        at += steering == games::Steering::Pointing
                  ? axis * pointingSpeed * seconds
                  : std::clamp(0.5 + axis / 2 - at, -speed * seconds, speed * seconds);
        at = std::clamp(at, 0.0, 1.0);
    };
    // A key is all or nothing, so the wheel turns gently, for a tap to be a small turn; it centres faster.
    move(steer_.x, state_.right, state_.right * (steer_.x - 0.5) > 0 ? springSpeed : 2 * springSpeed);
    move(steer_.y, state_.down, 2 * springSpeed);
}

bool Pad::inCharge(Instant ballMoved, Instant now) const
{
    return now - lastUsed_ < (lastUsed_ > ballMoved ? putDownTime : busyTime);
}

} // namespace curio::kiosk
