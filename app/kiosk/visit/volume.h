#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// The volume as visitors' cards leave it, until it goes back to the staff's level.
class Volume {
public:
    void turn(Context& context, int notches);
    void toggleMute(Context& context);
    void restore(Context& context);

    /// For the start of a clip or a game. Someone who hears nothing keeps turning the volume up, so what was
    /// added to the staff's level in silence is taken off again.
    void dropUnheardRise(Context& context);

    /// Whether a card changed it long enough ago for its visitor to have left.
    bool forgotten(Instant now) const;

    /// A gauge, for a moment after each change.
    void draw(const Context& context, ui::DrawList& list) const;

private:
    void announce(Context& context);

    double level_ = 0;
    double heardLevel_ = 0; ///< the last that was set while something was sounding
    bool muted_ = false;
    std::optional<Instant> changedAt_;
};

} // namespace curio::kiosk
