#include "app/display/window/screen_rotation.h"

#include <algorithm>

namespace curio::display {

namespace {

/// Few enough rows to stay in the processor's cache while they are read down their columns.
constexpr int turnedRows = 32;

/// Where the pixels of the upright picture belong in the turned one.
struct Landing {
    Uint32* corner = nullptr;  ///< for the top left pixel
    std::ptrdiff_t across = 0; ///< from one column to the next
    std::ptrdiff_t down = 0;   ///< from one row to the next
};

Landing landingIn(Uint32* pixels, std::ptrdiff_t stride, PixelSize screen, int quarterTurns)
{
    Uint32* const lastRow = pixels + stride * (screen.height - 1);
    if (quarterTurns == 1)
        return {pixels + screen.width - 1, stride, -1};
    if (quarterTurns == 2)
        return {lastRow + screen.width - 1, -1, -stride};
    return {lastRow, -stride, 1};
}

/// Either way round, the inner loop writes to neighbouring pixels.
void land(const Uint32* band, const SDL_Rect& area, const Landing& landing)
{
    Uint32* const corner = landing.corner + area.y * landing.down;
    if (landing.across == -1) {
        for (std::ptrdiff_t y = 0; y < area.h; ++y)
            std::reverse_copy(band + y * area.w, band + (y + 1) * area.w,
                              corner + y * landing.down + 1 - area.w);
        return;
    }
    for (std::ptrdiff_t x = 0; x < area.w; ++x)
        for (std::ptrdiff_t y = 0; y < area.h; ++y)
            corner[x * landing.across + y * landing.down] = band[y * area.w + x];
}

} // namespace

PixelSize ScreenRotation::uprightSize() const
{
    const PixelSize screen = window_.size();
    return quarterTurns_ % 2 == 0 ? screen : PixelSize{screen.height, screen.width};
}

void ScreenRotation::draw(const std::function<void(PixelSize)>& paint)
{
    const PixelSize screen = window_.size();
    const PixelSize size = uprightSize();
    if (quarterTurns_ == 0)
        return paint(size);
    SDL_Renderer& renderer = window_.renderer();
    SDL_SetRenderTarget(&renderer, upright_.sized(renderer, SDL_TEXTUREACCESS_TARGET, size));
    paint(size);
    if (window_.drawsInSoftware())
        turnInSoftware(size, screen);
    else
        turnOnGpu(size, screen);
}

/// SDL's software renderer can turn a texture, but makes several new copies of it each time.
void ScreenRotation::turnInSoftware(PixelSize size, PixelSize screen)
{
    SDL_Renderer& renderer = window_.renderer();
    constexpr int pixelBytes = sizeof(Uint32);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(turned_.sized(renderer, SDL_TEXTUREACCESS_STREAMING, screen), nullptr, &pixels,
                        &pitch) == 0) {
        const Landing landing =
            landingIn(static_cast<Uint32*>(pixels), pitch / pixelBytes, screen, quarterTurns_);
        band_.resize(static_cast<std::size_t>(size.width) * turnedRows);
        for (int top = 0; top < size.height; top += turnedRows) {
            const SDL_Rect area{0, top, size.width, std::min(turnedRows, size.height - top)};
            SDL_RenderReadPixels(&renderer, &area, SDL_PIXELFORMAT_RGB888, band_.data(),
                                 size.width * pixelBytes);
            land(band_.data(), area, landing);
        }
        SDL_UnlockTexture(turned_.get());
    }
    SDL_SetRenderTarget(&renderer, nullptr);
    SDL_RenderCopy(&renderer, turned_.get(), nullptr, nullptr);
}

void ScreenRotation::turnOnGpu(PixelSize size, PixelSize screen)
{
    constexpr double quarterTurnDegrees = 90;
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    const SDL_FRect centred{(static_cast<float>(screen.width) - width) / 2,
                            (static_cast<float>(screen.height) - height) / 2, width, height};
    SDL_SetRenderTarget(&window_.renderer(), nullptr);
    SDL_RenderCopyExF(&window_.renderer(), upright_.get(), nullptr, &centred,
                      quarterTurns_ * quarterTurnDegrees, nullptr, SDL_FLIP_NONE);
}

} // namespace curio::display
