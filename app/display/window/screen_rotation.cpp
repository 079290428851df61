#include "app/display/window/screen_rotation.h"

#include <algorithm>

namespace curio::display {

namespace {

/// Few enough rows to stay in the processor's cache while they are read down their columns.
constexpr int bandRows = 32;

/// Where the pixels of the upright picture belong in the rotated one.
struct RotationMapping {
    Uint32* corner = nullptr;      ///< for the top left pixel
    std::ptrdiff_t columnStep = 0; ///< from one column to the next
    std::ptrdiff_t rowStep = 0;    ///< from one row to the next
};

RotationMapping rotationMapping(Uint32* pixels, std::ptrdiff_t stride, PixelSize screen, int quarterTurns)
{
    Uint32* const lastRow = pixels + stride * (screen.height - 1);
    if (quarterTurns == 1)
        return {pixels + screen.width - 1, stride, -1};
    if (quarterTurns == 2)
        return {lastRow + screen.width - 1, -1, -stride};
    return {lastRow, -stride, 1};
}

/// Either way round, the inner loop writes to neighbouring pixels.
void copyRotated(const Uint32* band, const SDL_Rect& area, const RotationMapping& mapping)
{
    Uint32* const corner = mapping.corner + area.y * mapping.rowStep;
    if (mapping.columnStep == -1) {
        for (std::ptrdiff_t y = 0; y < area.h; ++y)
            std::reverse_copy(band + y * area.w, band + (y + 1) * area.w,
                              corner + y * mapping.rowStep + 1 - area.w);
        return;
    }
    for (std::ptrdiff_t x = 0; x < area.w; ++x)
        for (std::ptrdiff_t y = 0; y < area.h; ++y)
            corner[x * mapping.columnStep + y * mapping.rowStep] = band[y * area.w + x];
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
    SDL_SetRenderTarget(&renderer, upright_.ensureSize(renderer, SDL_TEXTUREACCESS_TARGET, size));
    paint(size);
    if (window_.drawsInSoftware())
        rotateInSoftware(size, screen);
    else
        rotateOnGpu(size, screen);
}

/// SDL's software renderer can rotate a texture, but makes several new copies of it each time.
void ScreenRotation::rotateInSoftware(PixelSize size, PixelSize screen)
{
    SDL_Renderer& renderer = window_.renderer();
    constexpr int pixelBytes = sizeof(Uint32);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(rotated_.ensureSize(renderer, SDL_TEXTUREACCESS_STREAMING, screen), nullptr, &pixels,
                        &pitch) == 0) {
        const RotationMapping mapping =
            rotationMapping(static_cast<Uint32*>(pixels), pitch / pixelBytes, screen, quarterTurns_);
        band_.resize(static_cast<std::size_t>(size.width) * bandRows);
        for (int top = 0; top < size.height; top += bandRows) {
            const SDL_Rect area{0, top, size.width, std::min(bandRows, size.height - top)};
            SDL_RenderReadPixels(&renderer, &area, SDL_PIXELFORMAT_RGB888, band_.data(),
                                 size.width * pixelBytes);
            copyRotated(band_.data(), area, mapping);
        }
        SDL_UnlockTexture(rotated_.get());
    }
    SDL_SetRenderTarget(&renderer, nullptr);
    SDL_RenderCopy(&renderer, rotated_.get(), nullptr, nullptr);
}

void ScreenRotation::rotateOnGpu(PixelSize size, PixelSize screen)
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
