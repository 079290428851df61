#pragma once

#include "app/display/display.h"
#include "app/display/render/picture_texture.h"
#include "app/display/render/scenery_texture.h"
#include "app/display/render/sprites.h"
#include "app/display/window/window.h"

namespace curio::display {

/// Paints a composition onto the renderer's target.
class Compositor {
public:
    Compositor(const Window& window, ui::Rect stage);

    void paint(const Composition& composition, PixelSize target);

private:
    void paintBackdrop(const Composition& composition);
    void clear(Colour colour);
    SDL_Rect inPixels(const ui::Rect& rect) const;

    SDL_Renderer& renderer_;
    bool hasGpu_;
    ui::Rect stage_;
    double pixelsPerUnit_ = 1;
    SpriteCache sprites_;
    PictureTexture clip_;
    PictureTexture camera_;
    std::vector<SceneryTexture> sceneries_; ///< one for each Scenery in the draw list
};

} // namespace curio::display
