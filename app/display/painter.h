#pragma once

#include "app/display/display.h"
#include "app/display/picture_texture.h"
#include "app/display/scenery_texture.h"
#include "app/display/sprites.h"
#include "app/display/window.h"

namespace curio::display {

/// Paints a composition onto the renderer's target.
class Painter {
public:
    Painter(const Window& window, games::Rect stage);

    void paint(const Composition& composition, PixelSize target);

private:
    void paintBackdrop(const Composition& composition);
    void clear();
    SDL_Rect inPixels(const games::Rect& rect) const;

    SDL_Renderer& renderer_;
    games::Rect stage_;
    double pixelsPerUnit_ = 1;
    Sprites sprites_;
    PictureTexture clip_;
    PictureTexture camera_;
    std::vector<SceneryTexture> sceneries_; ///< one for each in the picture
};

} // namespace curio::display
