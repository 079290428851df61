#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Single-switch scanning: the highlight moves down a list by itself, so that one card can choose from it.
class ScanningMenu {
public:
    ScanningMenu(std::string title, std::vector<std::string> labels, Instant now);

    std::size_t highlighted(Instant now) const;

    /// Whether the highlight has been through the list twice.
    bool expired(Instant now) const;

    void draw(const Context& context, ui::DrawList& list) const;

private:
    double stepsTaken(Instant now) const;

    std::string title_;
    std::vector<std::string> labels_;
    Instant openedAt_;
};

} // namespace curio::kiosk
