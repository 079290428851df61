#pragma once

#include "app/display/window/sdl.h"
#include "ui/draw_list.h"

namespace curio::display {

/// A software rasteriser for Scenery, with a depth buffer and anti-aliasing. SDL's triangles have neither.
class SceneryTexture {
public:
    explicit SceneryTexture(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void draw(const ui::Scenery& scenery, const SDL_Rect& target);

private:
    SDL_Renderer* renderer_;
    Texture texture_;
    PixelSize size_;
};

} // namespace curio::display
