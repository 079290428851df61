// Every still picture is read here, by libvips: photos, drawings, animations and the pages of a PDF.
#pragma once

#include "common/geometry.h"
#include "common/image/colour.h"
#include "common/time.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace curio {

constexpr int maxStillMegapixels = 256;

/// Upright and in sRGB.
struct RgbaImage {
    PixelSize size;
    std::vector<std::uint8_t> bytes; ///< row by row; the alpha is not premultiplied

    const std::uint8_t* pixel(int x, int y) const
    {
        return &bytes[4 * (static_cast<std::size_t>(y) * size.width + x)];
    }
};

/// The format that the file's first bytes show, such as "jpeg"; empty if it is no still picture.
std::string stillFormatOf(const std::filesystem::path& file);

/// Throws std::runtime_error.
void saveJpeg(const RgbaImage& image, Colour ground, const std::filesystem::path& file);

/// The pages or frames of a still picture, in order. Each function throws std::runtime_error, with the cause
/// and cure but not the file's name.
class StillFile {
public:
    /// Pages are scaled down to `maxSide` as they are decoded. SVG and PDF are drawn at that size.
    StillFile(std::filesystem::path file, int maxSide);
    ~StillFile();

    int pageCount() const;

    /// How long each page stays, in an animation; otherwise empty.
    const std::vector<Seconds>& delays() const;

    /// An animation's pages are quickest to get in order.
    RgbaImage page(int index);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio
