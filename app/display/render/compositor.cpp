#include "app/display/render/compositor.h"

#include "app/display/render/bitmap.h"
#include "common/overloaded.h"

namespace curio::display {

using namespace ui;

namespace {

constexpr double backdropDimming = 0.7;
/// An owner's colours may have little contrast to spare.
constexpr double themedDimming = 0.85;

bool coversStage(const DrawList& list, const Rect& stage)
{
    const auto* scenery = list.items.empty() ? nullptr : std::get_if<Scenery>(&list.items.front().shape);
    return scenery && scenery->rect == stage;
}

} // namespace

Compositor::Compositor(const Window& window, Rect stage)
    : renderer_(window.renderer()),
      hasGpu_(window.hasGpu()),
      stage_(stage),
      sprites_(renderer_),
      clip_(window),
      camera_(window)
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
        clear(composition.list.theme.background);
    SDL_RenderSetViewport(&renderer_, &viewport);

    if (!coversStage(composition.list, stage_))
        paintBackdrop(composition);
    std::size_t sceneryCount = 0;
    for (const DrawList::Item& item : composition.list.items)
        std::visit(Overloaded{[&](const Mirror& mirror) {
                                  if (composition.camera)
                                      camera_.drawMirrored(*composition.camera, inPixels(mirror.rect),
                                                           mirror.dimming, composition.list.theme.background);
                              },
                              [&](const Scenery& scenery) {
                                  if (sceneryCount == sceneries_.size())
                                      sceneries_.emplace_back(renderer_, hasGpu_);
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
    const DrawList& list = composition.list;
    const SDL_Rect whole = inPixels(stage_);
    if (list.backdrop == DrawList::Backdrop::Clip && composition.clip) {
        const SDL_Rect fitted = inPixels(list.clipFrame.value_or(stage_).fitting(composition.clip->aspect()));
        if (!SDL_RectEquals(&fitted, &whole))
            clear(list.theme.background);
        clip_.draw(*composition.clip, fitted, list.clipCrop);
    } else if (list.backdrop == DrawList::Backdrop::DimMirror && composition.camera) {
        camera_.drawMirrored(*composition.camera, whole,
                             list.theme.hasOwnColours() ? themedDimming : backdropDimming,
                             list.theme.background);
    } else {
        sprites_.draw(
            spriteOf(Box{stage_, 0, list.theme.background, list.theme.backgroundBottom}, pixelsPerUnit_), 1);
    }
}

void Compositor::clear(Colour colour)
{
    SDL_SetRenderDrawColor(&renderer_, colour.red, colour.green, colour.blue, 255);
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
