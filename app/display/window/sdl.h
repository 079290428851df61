// SDL helpers. For the display's own source files only.
#pragma once

#include "common/geometry.h"
#include "common/handle.h"

#include <SDL.h>

#include <stdexcept>
#include <string>

namespace curio::display {

using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

/// Throws with SDL's error message if the object is null.
template <typename Object>
Object* checkCreated(Object* object, const std::string& what)
{
    if (!object)
        throw std::runtime_error("cannot make " + what + ": " + SDL_GetError());
    return object;
}

/// An opaque texture that is made again only when its size changes: the first use of fresh memory costs
/// milliseconds at 1080p.
class CachedTexture {
public:
    SDL_Texture* ensureSize(SDL_Renderer& renderer, SDL_TextureAccess access, PixelSize size)
    {
        if (!texture_ || size != size_)
            texture_.reset(
                SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGB888, access, size.width, size.height));
        size_ = size;
        return get();
    }

    SDL_Texture* get() const { return texture_.get(); }

private:
    Texture texture_;
    PixelSize size_;
};

class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag)
    {
        if (SDL_InitSubSystem(flag) != 0)
            throw std::runtime_error(std::string("no screen (") + SDL_GetError() +
                                     "); connect one, or start the kiosk with --headless");
    }
    ~Subsystem() { SDL_QuitSubSystem(flag_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

private:
    Uint32 flag_;
};

} // namespace curio::display
