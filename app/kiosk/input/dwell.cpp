#include "app/kiosk/input/dwell.h"

#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr double crosshairRadius = 26;

/// A button that is being rested on grows by this much, so that a shaky hand does not slip off it.
constexpr double stickiness = 14;

/// Any faster, and nobody could stop at the letter that they want.
constexpr Seconds fastestRepeat = 200ms;
constexpr double quickening = 0.76;

} // namespace

Dwell::Dwell(const Rect& stage, std::vector<Button> buttons, Seconds grace)
    : range_(stage.inset(crosshairRadius)), buttons_(std::move(buttons)), grace_(grace)
{}

std::optional<std::size_t> Dwell::step(const Context& context)
{
    context.padInCharge() ? followPad(context.input().pad, context.now()) : followBall(context);
    if (filled(context.now()) < 1 && !(context.padInCharge() && context.input().pad.gesture().pressed))
        return std::nullopt;
    restingSince_ = context.now();
    ++presses_;
    armed_ = buttons_[*restingOn_].repeats;
    return restingOn_;
}

void Dwell::followBall(const Context& context)
{
    const games::Controls controls = context.controls();
    const std::optional<games::Steer>& steer = controls[0] ? controls[0] : controls[1];
    crosshair_ = steer ? std::optional(range_.at(steer->x, steer->y)) : std::nullopt;
    const auto under = crosshair_ ? buttonAt(*crosshair_) : std::nullopt;
    armed_ |= crosshair_ && (!under || (restingOn_ && under != restingOn_) || context.screenAge() >= grace_);
    if (under != restingOn_ || !armed_) {
        restingOn_ = under;
        restingSince_ = context.now();
        presses_ = 0;
    }
}

void Dwell::followPad(const Pad& pad, Instant now)
{
    std::size_t next = restingOn_.value_or(0);
    const Point from = buttons_[next].area.centre();
    double nearest = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const Point step = buttons_[index].area.centre() - from;
        const double ahead = dot(step, pad.gesture().nudge);
        // Straight ahead beats near but off to one side.
        if (const double cost = 3 * length(step) - 2 * ahead; ahead > 1 && cost < nearest) {
            nearest = cost;
            next = index;
        }
    }
    if (next != restingOn_ || !pad.holdsAction() || presses_ == 0 || !buttons_[next].repeats) {
        restingSince_ = now;
        presses_ = 0;
    }
    restingOn_ = next;
    crosshair_ = buttons_[next].area.at(0.82, 0.72); // off the button's own sign
    armed_ = true;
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

games::Steer Dwell::steerFor(Point point) const
{
    return {(point.x - range_.left) / range_.width, (point.y - range_.top) / range_.height};
}

} // namespace curio::kiosk
