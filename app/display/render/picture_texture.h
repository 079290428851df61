#pragma once

#include "app/display/window/window.h"
#include "common/image/colour.h"
#include "common/image/picture.h"
#include "ui/stage.h"

namespace curio::display {

/// Shows YUV pictures, uploading each only once however often it is drawn.
class PictureTexture {
public:
    explicit PictureTexture(const Window& window)
        : renderer_(window.renderer()), inSoftware_(window.drawsInSoftware())
    {}

    /// Stretches a part of the picture, given in shares of its width and height, over `target`.
    void draw(const Picture& picture, const SDL_Rect& target, const ui::Rect& crop);

    /// Fills `target` with the picture's mirror image, cropped, and dimmed by 0 to 1 towards a colour.
    void drawMirrored(const Picture& picture, const SDL_Rect& target, double dimming, Colour towards);

private:
    bool isUploaded(const Picture& picture, const SDL_Rect& target) const;
    void upload(const Picture& picture, const SDL_Rect& target);
    void copy(const SDL_Rect& target);

    SDL_Renderer& renderer_;
    bool inSoftware_;
    Texture texture_;
    PixelSize size_; ///< of the texture
    PixelSize targetSize_;
    YuvMatrix matrix_ = YuvMatrix::Bt601;
    std::shared_ptr<const void> uploaded_; ///< held, so that no later picture can take its address
    ui::Rect crop_{0, 0, 1, 1};
    double dimming_ = 0;
};

} // namespace curio::display
