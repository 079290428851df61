// The simulated people in front of the `sim` and `bot` cameras. They only hold things up: the real tracker
// and scanner have to see them.
#pragma once

#include "app/display/input/input.h"
#include "app/kiosk/kiosk.h"
#include "vision/camera/simulated/scene.h"

namespace curio::runtime {

class Visitor {
public:
    virtual ~Visitor() = default;

    virtual void handleInput(const display::InputEvent& /*event*/, Instant /*now*/) {}
    virtual vision::Scene pose(const kiosk::Kiosk& kiosk, Instant now) = 0;

    /// How to work this visitor, for the idle screen.
    virtual std::string instructions(const content::Show& /*show*/) const { return {}; }
};

/// Its picture or its barcode, if it has one, and otherwise its tag.
vision::Scene::Card cardOf(const content::Item& item);

/// The mouse moves the ball, and number keys hold up cards.
std::unique_ptr<Visitor> mouseVisitor(Colour ball);

/// Shows an item, watches its clip, plays a game, a hunt or a quiz, and starts over with the next of each.
std::unique_ptr<Visitor> botVisitor(Colour ball);

} // namespace curio::runtime
