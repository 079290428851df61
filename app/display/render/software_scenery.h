#pragma once

#include "app/display/window/sdl.h"
#include "ui/draw_list.h"

namespace curio::display {

/// A scanline rasteriser for Scenery, with depth and anti-aliasing. SDL's triangles have neither.
class SoftwareScenery {
public:
    /// The texture is valid until the next call.
    SDL_Texture* render(SDL_Renderer& renderer, const ui::Scenery& scenery, PixelSize size);

private:
    CachedTexture texture_;
};

} // namespace curio::display
