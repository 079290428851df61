#pragma once

#include "app/display/render/span_buffer.h"
#include "app/display/window/sdl.h"
#include "ui/draw_list.h"

namespace curio::display {

/// A scanline rasteriser for Scenery, with depth and anti-aliasing. SDL's triangles have neither.
class SoftwareScenery {
public:
    /// The texture is valid until the next call.
    SDL_Texture* render(SDL_Renderer& renderer, const ui::Scenery& scenery, PixelSize size);

private:
    void findVisibleSpans(const ui::Scenery& scenery, PixelSize size);

    CachedTexture texture_;
    std::vector<SpanBuffer> scanlines_;
};

} // namespace curio::display
