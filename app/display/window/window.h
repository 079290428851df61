#pragma once

#include "app/display/display.h"
#include "app/display/window/sdl.h"

namespace curio::display {

/// Somewhere to draw: the full screen, a window, or memory.
class Window {
public:
    explicit Window(const DisplayOptions& options);

    SDL_Renderer& renderer() const { return *renderer_; }
    PixelSize size() const;
    bool drawsInSoftware() const;
    /// Whether it draws with OpenGL that is not emulated.
    bool hasGpu() const { return usesGl() && !glIsEmulated(); }
    std::string describe() const;

private:
    void open(const DisplayOptions& options, bool software);
    bool usesGl() const;
    bool glIsEmulated() const;

    std::optional<Subsystem> video_;
    Handle<SDL_Surface, SDL_FreeSurface> memory_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

} // namespace curio::display
