#include "app/kiosk/dwell.h"

#include "games/draw/motion.h"

namespace curio::kiosk {

using namespace games;

namespace {

constexpr double crosshairRadius = 26;

/// A button that is being rested on grows by this much, so that a shaky hand does not slip off it.
constexpr double stickiness = 14;

/// Any faster, and nobody could stop at the letter that they want.
constexpr Seconds fastestRepeat = 200ms;
constexpr double quickening = 0.76;

} // namespace

Dwell::Dwell(const Rect& stage, std::vector<Button> buttons)
    : range_(stage.inset(crosshairRadius)), buttons_(std::move(buttons))
{}

std::optional<std::size_t> Dwell::step(const Controls& controls, Instant now)
{
    const std::optional<Steer>& steer = controls[0] ? controls[0] : controls[1];
    crosshair_ = steer ? std::optional(range_.at(steer->x, steer->y)) : std::nullopt;
    const auto under = crosshair_ ? buttonAt(*crosshair_) : std::nullopt;
    armed_ |= crosshair_ && (!under || (restingOn_ && under != restingOn_));
    if (under != restingOn_ || !armed_) {
        restingOn_ = under;
        restingSince_ = now;
        presses_ = 0;
    }
    if (filled(now) < 1)
        return std::nullopt;
    restingSince_ = now;
    ++presses_;
    armed_ = buttons_[*restingOn_].repeats;
    return restingOn_;
}

std::optional<std::size_t> Dwell::buttonAt(Point point) const
{
    if (restingOn_ && buttons_[*restingOn_].area.inset(-stickiness).contains(point))
        return restingOn_;
    for (std::size_t index = 0; index < buttons_.size(); ++index)
        if (buttons_[index].area.contains(point))
            return index;
    return std::nullopt;
}

Seconds Dwell::nextPressTime() const
{
    Seconds time = buttons_[*restingOn_].pressTime;
    for (int press = 0; press < presses_ && time > fastestRepeat; ++press)
        time *= quickening;
    return std::max(time, fastestRepeat);
}

double Dwell::filled(Instant now) const
{
    return restingOn_ && armed_ ? progress(now - restingSince_, nextPressTime()) : 0;
}

void Dwell::drawCrosshair(DrawList& list, Colour ball) const
{
    if (!crosshair_)
        return;
    // Dark under light, so that it shows on any button.
    for (const auto& [width, colour] : {std::pair{11.0, palette::night}, {5.0, palette::cream}}) {
        list.add(Ring{*crosshair_, crosshairRadius, width, colour});
        for (const double turns : {0.0, 0.25, 0.5, 0.75})
            list.add(Line{{*crosshair_ + heading(turns) * (crosshairRadius - 8),
                           *crosshair_ + heading(turns) * (crosshairRadius + 12)},
                          width,
                          colour});
    }
    list.add(Disc{*crosshair_, 8, ball});
}

Steer Dwell::steerFor(Point point) const
{
    return {(point.x - range_.left) / range_.width, (point.y - range_.top) / range_.height};
}

} // namespace curio::kiosk
