#pragma once

#include "app/display/render/gl_scenery.h"
#include "app/display/render/software_scenery.h"

namespace curio::display {

/// Draws Scenery on the GPU if there is one and its driver is able, and otherwise in software.
class SceneryTexture {
public:
    SceneryTexture(SDL_Renderer& renderer, bool hasGpu);

    void draw(const ui::Scenery& scenery, const SDL_Rect& target);

private:
    SDL_Renderer* renderer_;
    std::unique_ptr<GlScenery> gl_;
    SoftwareScenery software_;
};

} // namespace curio::display
