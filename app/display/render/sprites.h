#pragma once

#include "app/display/render/sprite_key.h"
#include "app/display/window/sdl.h"

#include <unordered_map>

namespace curio::display {

/// Cairo draws each shape once, with smooth edges; from then on it is a copy, which is cheap with or without
/// a GPU.
class Sprites {
public:
    explicit Sprites(SDL_Renderer& renderer) : renderer_(renderer) {}

    void draw(const PlacedSprite& shape, double opacity);

    /// Forgets sprites that have gone out of use.
    void endFrame();

private:
    struct Sprite {
        Texture texture;
        SDL_Rect area; ///< relative to the stencil's origin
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
