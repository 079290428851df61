#pragma once

#include "app/display/window/sdl.h"
#include "ui/draw_list.h"

namespace curio::display {

/// Draws Scenery with a depth buffer, in the context of one of SDL's OpenGL or OpenGL ES renderers.
class GlScenery {
public:
    explicit GlScenery(SDL_Renderer& renderer);
    ~GlScenery();

    /// The texture is supersampled, and valid until the next call. Null if the driver cannot draw it.
    SDL_Texture* render(const ui::Scenery& scenery, PixelSize size);

private:
    bool drawToTarget(const ui::Scenery& scenery);

    SDL_Renderer& renderer_;
    std::unique_ptr<const class GlFunctions> gl_;
    unsigned program_ = 0; ///< 0 if the driver refused it
    unsigned depthBuffer_ = 0;
    Texture texture_;
    PixelSize samples_; ///< of the texture and the depth buffer
};

} // namespace curio::display
