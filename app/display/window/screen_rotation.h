#pragma once

#include "app/display/window/window.h"

#include <functional>
#include <vector>

namespace curio::display {

/// Lets everything be drawn upright, and rotates the finished picture for a screen that is mounted otherwise.
/// SDL cannot rotate a screen itself.
class ScreenRotation {
public:
    /// Clockwise, from 0 to 3.
    ScreenRotation(const Window& window, int quarterTurns) : window_(window), quarterTurns_(quarterTurns) {}

    /// Call it between frames: SDL reports the size of the current render target.
    PixelSize uprightSize() const;

    /// `paint` is to fill the renderer's target, which has the upright size. Leaves the window ready to
    /// present.
    void draw(const std::function<void(PixelSize)>& paint);

private:
    void rotateInSoftware(PixelSize size, PixelSize screen);
    void rotateOnGpu(PixelSize size, PixelSize screen);

    const Window& window_;
    int quarterTurns_;
    CachedTexture upright_;
    CachedTexture rotated_;    ///< without a GPU
    std::vector<Uint32> band_; ///< without a GPU: a few rows of the upright picture
};

} // namespace curio::display
