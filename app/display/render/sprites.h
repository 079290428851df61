#pragma once

#include "app/display/render/sprite_key.h"
#include "app/display/window/sdl.h"

#include <unordered_map>

namespace curio::display {

/// Cairo draws each shape once, anti-aliased; after that it is copied, which is cheap with or without a GPU.
class SpriteCache {
public:
    explicit SpriteCache(SDL_Renderer& renderer) : renderer_(renderer) {}

    void draw(const PlacedSprite& shape, double opacity);

    /// Evicts sprites that have gone out of use.
    void endFrame();

private:
    struct Sprite {
        Texture texture;
        SDL_Rect area; ///< relative to PlacedSprite::origin
        bool opaque = false;
        long firstFrame = 0;
        long lastFrame = 0;
    };

    Sprite make(const SpriteKey& key) const;

    SDL_Renderer& renderer_;
    std::unordered_map<SpriteKey, Sprite, SpriteKeyHash> sprites_;
    long frame_ = 0;
};

} // namespace curio::display
