// Proving that the kiosk can read a card.
#pragma once

#include "app/authoring/cards/card.h"

namespace curio::authoring {

struct ScanCheck {
    bool reads = false;        ///< as a printer would draw it
    bool showsAnother = false; ///< the thumbnail holds a code of its own
    double enlargement = 1;    ///< what the card needs to be read easily from 30 cm
};

/// Draws the card as it will be printed, and gives it to the kiosk's scanner.
ScanCheck proofOf(const Card& card, ui::Rect cut);

} // namespace curio::authoring
