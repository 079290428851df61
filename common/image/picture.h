#pragma once

#include "common/geometry.h"
#include "common/time.h"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace curio {

/// How a picture's YUV values turn into colour.
enum class YuvMatrix { Bt601, Bt709, Jpeg };

struct Plane {
    const std::uint8_t* data = nullptr;
    int stride = 0; ///< bytes from one row to the next

    const std::uint8_t* row(int y) const { return data + static_cast<std::ptrdiff_t>(y) * stride; }
};

/// A read-only I420 picture. Copies share the pixels, so any thread may keep one.
struct Picture {
    PixelSize size;
    Plane y;
    Plane u;
    Plane v;
    YuvMatrix matrix = YuvMatrix::Bt601;
    double pixelAspect = 1; ///< a pixel's width over its height
    std::shared_ptr<const void>
        storage; ///< keeps the planes alive; two pictures with one storage are the same

    PixelSize chromaSize() const { return {(size.width + 1) / 2, (size.height + 1) / 2}; }
    double aspect() const { return size.width * pixelAspect / size.height; }
};

/// A picture, and when it shows.
struct VideoFrame {
    Picture picture;
    Seconds start{0};
    Seconds end{0};
    int skippedBefore = 0; ///< frames that its decoder left out, to catch up
};

} // namespace curio
