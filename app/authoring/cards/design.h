#pragma once

#include "app/authoring/cards/card.h"
#include "app/show/loaded_show.h"

#include <stop_token>

namespace curio::authoring {

/// Chooses an item's words, colour and picture, which takes decoding its clip. The thumbnail gets about
/// `thumbnailPixels` on its shorter side.
Card designCard(const content::Item& item, const show::LoadedShow& loaded, int thumbnailPixels);

} // namespace curio::authoring
