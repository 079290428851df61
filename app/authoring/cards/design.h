#pragma once

#include "app/authoring/cards/card.h"
#include "app/show/loaded_show.h"

namespace curio::authoring {

/// In the show's first three languages, less any that reads the same as one before.
std::vector<LabelLine> cardLabelOf(const content::Item& item, const show::LoadedShow& loaded);

/// Chooses an item's words, colour and picture, which takes decoding its clip. The thumbnail gets about
/// `thumbnailPixels` on its longer side.
Card designCard(const content::Item& item, const show::LoadedShow& loaded, int thumbnailPixels);

} // namespace curio::authoring
