#include "app/display/render/compositor.h"

#include "app/display/render/bitmap.h"
#include "common/overloaded.h"

namespace curio::display {

using namespace ui;

namespace {

constexpr double backdropDimming = 0.7;

} // namespace

Compositor::Compositor(const Window& window, Rect stage)
    : renderer_(window.renderer()), stage_(stage), sprites_(renderer_), clip_(window), camera_(window)
{
    rasterise(Text{"Curio"}); // loads the fonts now, rather than in the middle of the first clip
}

void Compositor::paint(const Composition& composition, PixelSize target)
{
    pixelsPerUnit_ = std::min(target.width / stage_.width, target.height / stage_.height);
    SDL_Rect viewport = inPixels(stage_);
    viewport.x = (target.width - viewport.w) / 2;
    viewport.y = (target.height - viewport.h) / 2;
    if (viewport.w != target.width || viewport.h != target.height)
        clear();
    SDL_RenderSetViewport(&renderer_, &viewport);

    paintBackdrop(composition);
    std::size_t sceneryCount = 0;
    for (const DrawList::Item& item : composition.list.items)
        std::visit(Overloaded{[&](const Mirror& mirror) {
                                  if (composition.camera)
                                      camera_.drawMirrored(*composition.camera, inPixels(mirror.rect),
                                                           mirror.dimming);
                              },
                              [&](const Scenery& scenery) {
                                  if (sceneryCount == sceneries_.size())
                                      sceneries_.emplace_back(renderer_);
                                  sceneries_[sceneryCount++].draw(scenery, inPixels(scenery.rect));
                              },
                              [&](const Text& text) {
                                  if (!text.text.empty())
                                      sprites_.draw(spriteOf(text, pixelsPerUnit_), item.opacity);
                              },
                              [&](const auto& shape) {
                                  sprites_.draw(spriteOf(shape, pixelsPerUnit_), item.opacity);
                              }},
                   item.shape);
    SDL_RenderSetViewport(&renderer_, nullptr);
    sprites_.endFrame();
}

void Compositor::paintBackdrop(const Composition& composition)
{
    const DrawList::Backdrop backdrop = composition.list.backdrop;
    const SDL_Rect whole = inPixels(stage_);
    if (backdrop == DrawList::Backdrop::Clip && composition.clip) {
        const SDL_Rect fitted = inPixels(stage_.fitting(composition.clip->aspect()));
        if (!SDL_RectEquals(&fitted, &whole))
            clear();
        clip_.draw(*composition.clip, fitted);
    } else if (backdrop == DrawList::Backdrop::DimMirror && composition.camera) {
        camera_.drawMirrored(*composition.camera, whole, backdropDimming);
    } else {
        const Box sky{
            .rect = stage_, .fill = palette::night, .fillBottom = mix(palette::panel, palette::dusk, 0.45)};
        sprites_.draw(spriteOf(sky, pixelsPerUnit_), 1);
    }
}

void Compositor::clear()
{
    SDL_SetRenderDrawColor(&renderer_, palette::night.red, palette::night.green, palette::night.blue, 255);
    SDL_RenderClear(&renderer_);
}

SDL_Rect Compositor::inPixels(const Rect& rect) const
{
    const auto pixels = [this](double units) {
        return static_cast<int>(std::lround(units * pixelsPerUnit_));
    };
    return {pixels(rect.left), pixels(rect.top), std::max(1, pixels(rect.width)),
            std::max(1, pixels(rect.height))};
}

} // namespace curio::display
