#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// A crosshair that follows the ball, and presses the button that it rests on. With a pad it
/// jumps from button to button instead, and presses when told to.
class Dwell {
public:
    struct Button {
        ui::Rect area;
        Seconds pressTime;
        bool repeats = false; ///< faster and faster, while the crosshair stays
    };

    /// A button that the crosshair starts on does nothing until it has been left, or `grace` has passed.
    Dwell(const ui::Rect& stage, std::vector<Button> buttons, Seconds grace = 1h);

    /// The button that is pressed at this step, if any.
    std::optional<std::size_t> step(const Context& context);

    /// Moves a pad's crosshair to a button.
    void jumpTo(std::size_t button) { restingOn_ = button; }

    const Button& button(std::size_t index) const { return buttons_[index]; }
    bool restsOn(std::size_t button) const { return restingOn_ == button && armed_; }

    /// How near the button under the crosshair is to its next press, from 0 to 1.
    double filled(Instant now) const;

    void drawCrosshair(ui::DrawList& list, Colour ball) const;

    /// Where to hold the ball to reach a point.
    games::Steer steerFor(Point point) const;

private:
    void followBall(const Context& context);
    void followPad(const Pad& pad, Instant now);
    std::optional<std::size_t> buttonAt(Point point) const;
    Seconds nextPressTime() const;

    ui::Rect range_;
    std::vector<Button> buttons_;
    Seconds grace_;
    std::optional<Point> crosshair_;
    std::optional<std::size_t> restingOn_;
    Instant restingSince_; ///< or since the last press
    int presses_ = 0;
    bool armed_ = false;
};

} // namespace curio::kiosk
