#include "common/image/still_file.h"

#include "common/files/file_bytes.h"
#include "common/handle.h"

#include <fmt/format.h>
#include <vips/vips.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>
#include <stdexcept>

namespace curio {

namespace {

using namespace std::string_view_literals;
using Image = Handle<VipsImage, g_object_unref>;
using Source = Handle<VipsSource, g_object_unref>;

constexpr int maxDrawnSide = 4096;

struct Format {
    std::string_view name;
    std::size_t offset;
    std::string_view signature;
};

/// libvips would also hand any other file to ImageMagick, whose scripts and formats can read further files.
constexpr std::array formats{
    Format{"jpeg", 0, "\xff\xd8\xff"}, Format{"png", 0, "\x89PNG"},   Format{"gif", 0, "GIF8"},
    Format{"webp", 8, "WEBP"},         Format{"tiff", 0, "II*\0"sv},  Format{"tiff", 0, "MM\0*"sv},
    Format{"tiff", 0, "II+\0"sv},      Format{"bmp", 0, "BM"},        Format{"pdf", 0, "%PDF"},
    Format{"heif", 4, "ftyphei"},      Format{"heif", 4, "ftyphev"},  Format{"heif", 4, "ftypmif1"},
    Format{"heif", 4, "ftypmsf1"},     Format{"heif", 4, "ftypavif"}, Format{"heif", 4, "ftypavis"},
    Format{"jp2k", 4, "jP  "},         Format{"psd", 0, "8BPS"}};

/// Not at start-up, since loading its modules takes a tenth of a second.
void initialise()
{
    static std::once_flag once;
    std::call_once(once, [] {
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
        vips_init("curio");
        vips_cache_set_max(0); // it would keep pixels, and miss that a file has changed
        vips_concurrency_set(1);
    });
}

[[noreturn]] void refuseAsDamaged()
{
    vips_error_clear();
    throw std::runtime_error("the picture is damaged or cut short; copy or save it again");
}

/// Runs an operation that is called as `operation(input, &output, arguments..., nullptr)`.
Image apply(auto operation, auto* input, auto... arguments)
{
    VipsImage* output = nullptr;
    if (operation(input, &output, arguments..., nullptr) != 0)
        refuseAsDamaged();
    return Image(output);
}

RgbaImage pixelsOf(Image image)
{
    constexpr int opaque = 255;
    image = apply(vips_colourspace, image.get(), VIPS_INTERPRETATION_sRGB);
    image = apply(vips_cast_uchar, image.get());
    image = image->Bands == 3 ? apply(vips_bandjoin_const1, image.get(), double{opaque})
                              : apply(vips_extract_band, image.get(), 0, "n", 4);
    RgbaImage rgba{.size = {image->Xsize, image->Ysize}};
    rgba.bytes.resize(VIPS_IMAGE_SIZEOF_IMAGE(image.get()));
    const auto copy = [](VipsRegion* region, VipsRect* area, void* pixels) {
        const auto rowBytes = VIPS_IMAGE_SIZEOF_LINE(region->im);
        for (int y = area->top; y < area->top + area->height; ++y)
            std::copy_n(VIPS_REGION_ADDR(region, 0, y), rowBytes,
                        static_cast<std::uint8_t*>(pixels) + y * rowBytes);
        return 0;
    };
    if (vips_sink_disc(image.get(), copy, rgba.bytes.data()) != 0)
        refuseAsDamaged();
    return rgba;
}

} // namespace

std::string stillFormatOf(const std::filesystem::path& file)
{
    std::string head(4096, '\0');
    if (std::error_code absent; is_regular_file(file, absent))
        std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    for (const Format& format : formats)
        if (std::string_view(head).substr(format.offset).starts_with(format.signature))
            return std::string(format.name);
    const bool isXml = head[std::min(head.find_first_not_of("\ufeff \t\r\n"), head.size() - 1)] == '<';
    return isXml && head.find("<svg") != std::string::npos ? "svg" : "";
}

void saveJpeg(const RgbaImage& image, Colour ground, const std::filesystem::path& file)
{
    constexpr int quality = 92;
    initialise();
    const Image pixels(vips_image_new_from_memory(image.bytes.data(), image.bytes.size(), image.size.width,
                                                  image.size.height, 4, VIPS_FORMAT_UCHAR));
    const Image coloured = apply(vips_copy, pixels.get(), "interpretation", VIPS_INTERPRETATION_sRGB);
    const Handle<VipsArea, vips_area_unref> background(
        VIPS_AREA(vips_array_double_newv(3, 1.0 * ground.red, 1.0 * ground.green, 1.0 * ground.blue)));
    const Handle<VipsTarget, g_object_unref> target(vips_target_new_to_file(file.c_str()));
    if (!target || vips_jpegsave_target(coloured.get(), target.get(), "Q", quality, "background",
                                        background.get(), nullptr) != 0)
        throw std::runtime_error("its copy could not be written; check that the disk has room");
}

struct StillFile::State {
    std::filesystem::path file;
    std::string format;
    int maxSide = 0;
    int pageCount = 1;
    std::vector<Seconds> delays;
    bool hasProfile = false;
    Image animation; ///< every frame, one below the other, to be read from the top down
    int nextFrame = 0;

    /// From a source, since libvips reads options into a file's name, and SVG may name files beside it.
    Source open() const
    {
        Source source(vips_source_new_from_file(file.c_str()));
        if (!source)
            refuseAsDamaged();
        return source;
    }

    /// Its pixels are decoded only when they are asked for.
    Image header() const
    {
        Image image(vips_image_new_from_source(open().get(), "", "access", VIPS_ACCESS_SEQUENTIAL, nullptr));
        if (!image)
            refuseAsDamaged();
        return image;
    }

    Image thumbnail(const std::string& options) const
    {
        if (format == "bmp" || format == "psd") // their loader is not found from a source
            return apply(vips_thumbnail_image, header().get(), maxSide, "height", maxSide, "size",
                         VIPS_SIZE_DOWN);
        const bool drawn = format == "svg" || format == "pdf";
        const int side = drawn ? std::min(maxSide, maxDrawnSide) : maxSide;
        return apply(vips_thumbnail_source, open().get(), side, "height", side, "size",
                     drawn ? VIPS_SIZE_BOTH : VIPS_SIZE_DOWN, "option_string", options.c_str(),
                     hasProfile ? "export_profile" : nullptr, "srgb");
    }
};

StillFile::StillFile(std::filesystem::path file, int maxSide) : state_(std::make_unique<State>())
{
    requireContent(file);
    State& state = *state_;
    state.format = stillFormatOf(file);
    state.file = std::move(file);
    state.maxSide = std::min(maxSide, VIPS_MAX_COORD);
    if (state.format.empty())
        throw std::runtime_error("it is not a picture that Curio can read; save it as PNG or JPEG");
    initialise();
    const Image header = state.header();
    if (state.format != "svg" && state.format != "pdf" &&
        static_cast<double>(header->Xsize) * header->Ysize > maxStillMegapixels * 1e6)
        throw std::runtime_error(
            fmt::format("at {} x {} it is over the limit of {} megapixels; save a smaller copy",
                        header->Xsize, header->Ysize, maxStillMegapixels));
    state.hasProfile = vips_image_get_typeof(header.get(), VIPS_META_ICC_NAME) != 0;

    // Further pages of a TIFF or a HEIC are mostly thumbnails, layers or a burst.
    const bool animates = state.format == "gif" || state.format == "webp";
    state.pageCount = animates || state.format == "pdf" ? vips_image_get_n_pages(header.get()) : 1;
    int* milliseconds = nullptr;
    int count = 0;
    if (animates && state.pageCount > 1) {
        vips_image_get_array_int(header.get(), "delay", &milliseconds, &count);
        // Browsers slow the shortest delays to 0.1 s, and animations are made to look right there.
        for (int page = 0; page < state.pageCount; ++page)
            state.delays.emplace_back(page < count && milliseconds[page] > 10 ? milliseconds[page] * 1ms
                                                                              : 100ms);
    }
}

StillFile::~StillFile() = default;

int StillFile::pageCount() const
{
    return state_->pageCount;
}

const std::vector<Seconds>& StillFile::delays() const
{
    return state_->delays;
}

RgbaImage StillFile::page(int index)
{
    State& state = *state_;
    if (state.delays.empty())
        return pixelsOf(
            state.thumbnail(state.format == "pdf" ? fmt::format("page={}", index) : "fail_on=truncated"));
    if (!state.animation || index < state.nextFrame)
        state.animation = state.thumbnail("n=-1");
    state.nextFrame = index + 1;
    VipsImage* frames = state.animation.get();
    const int height = vips_image_get_page_height(frames);
    return pixelsOf(apply(vips_crop, frames, 0, index * height, frames->Xsize, height));
}

} // namespace curio
