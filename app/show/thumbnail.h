#pragma once

#include "common/image/picture.h"
#include "content/model/show.h"
#include "ui/artwork.h"

namespace curio::show {

/// With this many pixels on its longer side. Null if it cannot be scaled.
ui::ArtworkPtr artworkOf(const Picture& picture, int longerSide);

/// A picture of an item, of this many pixels on its longer side. Null if it is only sound, or will not play.
/// It decodes a clip, so it is slow.
ui::ArtworkPtr thumbnailOf(const content::Presentation& shown, int longerSide);

/// The last two are small, and are cut from the picture's middle.
enum class ThumbnailShape { Whole, Square, Round };

/// The same, for the screen.
ui::ArtworkPtr thumbnailOf(const content::Presentation& shown, ThumbnailShape shape);

} // namespace curio::show
