#include "app/display/render/scenery_texture.h"

namespace curio::display {

namespace {

/// A larger picture is drawn at this size and stretched, which keeps the cost bounded.
constexpr double maxSceneryPixels = 1920 * 1080;

} // namespace

SceneryTexture::SceneryTexture(SDL_Renderer& renderer, bool hasGpu)
    : renderer_(&renderer), gl_(hasGpu ? std::make_unique<GlScenery>(renderer) : nullptr)
{}

void SceneryTexture::draw(const ui::Scenery& scenery, const SDL_Rect& target)
{
    const double scale = std::min(1.0, std::sqrt(maxSceneryPixels / target.w / target.h));
    const PixelSize size{static_cast<int>(std::ceil(target.w * scale)),
                         static_cast<int>(std::ceil(target.h * scale))};
    SDL_Texture* texture = gl_ ? gl_->render(scenery, size) : nullptr;
    if (!texture) {
        gl_.reset();
        texture = software_.render(*renderer_, scenery, size);
    }
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer_, texture, nullptr, &target);
}

} // namespace curio::display
