// Making a card's code, and proving that the kiosk can read it.
#pragma once

#include "app/authoring/cards/card.h"

namespace curio::authoring {

/// The smallest QR code that corrects 15 % of damage, with as much more correction as it has room for.
/// One pixel a module, not 0 where it is dark. Empty if the text is too long.
cv::Mat1b sturdyModules(const std::string& text);

struct Proof {
    bool reads = false;        ///< as a printer would draw it
    bool showsAnother = false; ///< the thumbnail holds a code of its own
    double enlargement = 1;    ///< what the card needs to be read easily from 30 cm
};

/// Draws the card as it will be printed, and gives it to the kiosk's scanner.
Proof proofOf(const Card& card, games::Rect cut);

} // namespace curio::authoring
