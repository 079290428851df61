#include "app/display/render/sprites.h"

#include "app/display/render/bitmap.h"

#include <span>

namespace curio::display {

namespace {

/// An idle sprite is kept for as many frames as it was in use, within these bounds: the frames of an
/// animation are evicted at once, and a shape that is shown on and off stays cached.
constexpr long minIdleFrames = 4;
constexpr long maxIdleFrames = 600;

/// Cairo's alpha is premultiplied, and SDL's software renderer can only blend straight alpha. Returns whether
/// every pixel is opaque.
bool unpremultiply(std::span<Uint32> pixels)
{
    bool opaque = true;
    for (Uint32& pixel : pixels) {
        const Uint32 alpha = pixel >> 24;
        opaque &= alpha == 255;
        if (alpha == 0 || alpha == 255)
            continue;
        const Uint32 scale = (255 << 16) / alpha;
        const auto channel = [&](int shift) {
            return ((pixel >> shift & 255) * scale + 0x8000) >> 16 << shift;
        };
        pixel = alpha << 24 | channel(16) | channel(8) | channel(0);
    }
    return opaque;
}

} // namespace

SpriteCache::Sprite SpriteCache::make(const SpriteKey& key) const
{
    const Bitmap bitmap = rasterise(key);
    cairo_surface_t* surface = bitmap.pixels.get();
    cairo_surface_flush(surface);
    const SDL_Rect area{bitmap.left, bitmap.top, cairo_image_surface_get_width(surface),
                        cairo_image_surface_get_height(surface)};
    auto* pixels = reinterpret_cast<Uint32*>(cairo_image_surface_get_data(surface));
    const bool opaque = unpremultiply({pixels, static_cast<std::size_t>(area.w) * area.h});

    Texture texture(SDL_CreateTexture(&renderer_, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, area.w, area.h));
    SDL_UpdateTexture(texture.get(), nullptr, pixels, cairo_image_surface_get_stride(surface));
    return {std::move(texture), area, opaque, frame_};
}

void SpriteCache::draw(const PlacedSprite& shape, double opacity)
{
    auto entry = sprites_.find(shape.key);
    if (entry == sprites_.end())
        entry = sprites_.emplace(shape.key, make(shape.key)).first;
    Sprite& sprite = entry->second;
    sprite.lastFrame = frame_;

    SDL_Rect area = sprite.area;
    area.x += static_cast<int>(shape.origin.x);
    area.y += static_cast<int>(shape.origin.y);
    SDL_SetTextureBlendMode(sprite.texture.get(),
                            sprite.opaque && opacity >= 1 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(sprite.texture.get(), static_cast<Uint8>(std::lround(255 * opacity)));
    SDL_RenderCopy(&renderer_, sprite.texture.get(), nullptr, &area);
}

void SpriteCache::endFrame()
{
    ++frame_;
    std::erase_if(sprites_, [this](const auto& entry) {
        const Sprite& sprite = entry.second;
        return frame_ - sprite.lastFrame >
               std::clamp(sprite.lastFrame - sprite.firstFrame, minIdleFrames, maxIdleFrames);
    });
}

} // namespace curio::display
