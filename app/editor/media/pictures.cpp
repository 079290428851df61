#include "app/editor/media/pictures.h"

#include "app/editor/json.h"
#include "app/show/thumbnail.h"
#include "common/av/picture_reader.h"
#include "common/files/digest.h"
#include "common/files/file_stamp.h"
#include "common/handle.h"
#include "media/probe/probe.h"

#include <unistd.h>

namespace curio::editor {

namespace fs = std::filesystem;

namespace {

constexpr int smallSide = 400;
constexpr int largeSide = 960;

std::optional<Picture> pictureOf(const fs::path& file, std::optional<Seconds> time)
try {
    if (!time)
        return media::posterOf({.file = file});
    const PixelSize most{largeSide, largeSide};
    const auto frame = av::PictureReader(file, {.video = {*time, most}, .maxStillSide = largeSide}).next();
    return frame ? std::optional(frame->picture) : std::nullopt;
} catch (const std::runtime_error&) { // the checks say why
    return std::nullopt;
}

RgbaImage rgbaOf(const ui::Artwork& artwork)
{
    RgbaImage image{artwork.size};
    image.bytes.reserve(4 * artwork.pixels.size());
    for (const std::uint32_t pixel : artwork.pixels)
        for (const int shift : {16, 8, 0, 24})
            image.bytes.push_back(pixel >> shift);
    return image;
}

void release(std::counting_semaphore<>* semaphore)
{
    semaphore->release();
}

} // namespace

Pictures::Pictures(fs::path folder) : folder_(std::move(folder))
{
    remove_all(folder_);
    create_directories(folder_);
}

std::optional<fs::path> Pictures::jpegOf(const fs::path& file, std::optional<Seconds> time, bool large)
{
    fs::path copy = folder_ / digestOfText(dumped({stampOf(file), time.value_or(-1s).count(), large}));
    if (exists(copy))
        return copy;
    decoders_.acquire();
    const Handle<std::counting_semaphore<>, release> turn(&decoders_);
    const std::optional<Picture> picture = pictureOf(file, time);
    const ui::ArtworkPtr artwork =
        picture ? show::artworkOf(*picture, large ? largeSide : smallSide) : nullptr;
    if (!artwork)
        return std::nullopt;
    const fs::path unfinished = folder_ / std::to_string(gettid());
    saveJpeg(rgbaOf(*artwork), {}, unfinished);
    rename(unfinished, copy);
    return copy;
}

} // namespace curio::editor
