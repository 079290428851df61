// Ordinary files, as cameras, phones and drawing programs save them, look as they should.
#include "media/cache/prepare.h"
#include "media/probe/probe.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

#include <set>

using namespace curio;
using namespace curio::media;
using test::colourAt;
using test::difference;
using test::Rig;

namespace {

/// Runs Pillow, with `out` as the file's path.
std::filesystem::path drawn(const Rig& rig, std::string_view name, std::string_view python)
{
    const auto script = rig.folder.write(
        "draw.py", fmt::format("import sys\nfrom PIL import Image\nout = sys.argv[1]\n{}\n", python));
    std::filesystem::path file = rig.folder.path() / name;
    REQUIRE(std::system(fmt::format("/usr/bin/python3 '{}' '{}'", script.string(), file.string()).c_str()) ==
            0);
    return file;
}

/// The check and the player must agree, and so must the file and its copy in the cache.
Picture firstPictureOf(Rig& rig, const std::filesystem::path& file, bool prepared = false)
{
    const ClipInfo info = probe(file);
    CHECK(info.trouble.empty());
    if (prepared)
        REQUIRE(prepareClips({{file}}, ClipCache({.minFreeBytes = 0})).ready == 1);
    rig.start({file});
    REQUIRE(rig.events.empty());
    CHECK((!prepared || rig.view().readiness == Readiness::Cached));
    return rig.view().picture.value();
}

} // namespace

TEST_CASE("colour follows the stream's matrix and range")
{
    const auto [matrix, tag] = GENERATE(std::pair("bt709", "bt709"), std::pair("bt601", "smpte170m"),
                                        std::pair("bt2020", "bt2020nc"));
    const std::string range = GENERATE("tv", "pc");
    const std::string format = GENERATE("yuv420p", "yuv444p10le");
    INFO(matrix << ' ' << range << ' ' << format);
    Rig rig;
    const auto file = rig.make(
        "a.mp4",
        fmt::format("-f lavfi -i 'color=0x080808:s=96x32:d=0.1,format=rgb24,drawbox=32:0:32:32:0xf5f5f5:fill,"
                    "drawbox=64:0:32:32:0xc83232:fill' -vf scale=out_color_matrix={0}:out_range={2}:"
                    "flags=accurate_rnd+full_chroma_int,format={3} -colorspace {1} -color_range {2} -qp 0",
                    matrix, tag, range, format));
    for (const bool prepared : {false, true}) {
        const Picture picture = firstPictureOf(rig, file, prepared);
        CHECK(difference(colourAt(picture, 0.15), {8, 8, 8}) <= 3);
        CHECK(difference(colourAt(picture, 0.5), {245, 245, 245}) <= 3);
        CHECK(difference(colourAt(picture, 0.85), {200, 50, 50}) <= 5);
    }
}

TEST_CASE("HDR is tone-mapped from its first play, and at full size once it has its copy")
{
    const std::string transfer = GENERATE("arib-std-b67", "smpte2084");
    Rig rig;
    const auto file = rig.make(
        "hdr.mp4",
        fmt::format("-f lavfi -i 'color=white:s=960x540:d=0.2,drawbox=0:0:480:540:0xc00000:fill' -vf "
                    "zscale=pin=bt709:tin=bt709:min=170m:rin=tv:p=bt2020:t={0}:m=bt2020nc:npl=203,"
                    "format=yuv420p10le -preset ultrafast -color_primaries bt2020 -color_trc {0} -colorspace "
                    "bt2020nc",
                    transfer));
    for (const bool prepared : {false, true}) {
        const Picture picture = firstPictureOf(rig, file, prepared);
        CHECK(difference(colourAt(picture, 0.25), {192, 0, 0}) < 25);
        CHECK(colourAt(picture, 0.75)[1] > 228);
        CHECK(picture.size.width == (prepared ? 960 : 640));
    }
}

TEST_CASE("interlaced video is not combed, and loses no frame")
{
    const auto [name, codec] = GENERATE(std::pair("a.mts", "libx264"), std::pair("a.mpg", "mpeg2video -q 2"));
    Rig rig;
    rig.start(
        {rig.make(name, fmt::format("-f lavfi -i \"color=s=256x64:r=50:d=1,geq='16+219*lt(X,4*N+20)':128:128,"
                                    "tinterlace=interleave_top,setfield=tff\" -flags +ilme+ildct -c:v {}",
                                    codec))});
    int combed = 0;
    rig.finish([&] {
        const Picture& picture = *rig.view().picture;
        for (int x = 0; x < picture.size.width; ++x)
            combed += std::abs(picture.y.row(30)[x] - picture.y.row(31)[x]) > 110;
    });
    CHECK(combed == 0);
    CHECK(rig.view().frame == 24);
}

TEST_CASE("a still of any usual format has its colour")
{
    const auto [name, save] = GENERATE(
        std::pair("a.bmp", "green.save(out)"), std::pair("a.tif", "green.save(out, compression='tiff_lzw')"),
        std::pair("cmyk.jpg", "green.convert('CMYK').save(out)"),
        std::pair("a.webp", "green.save(out, lossless=True)"),
        std::pair("a.gif", "green.quantize().save(out)"),
        std::pair("odd [1].png", "green.resize((33, 1)).save(out)"),
        std::pair("misnamed.mp4", "green.save(out, 'JPEG')"), std::pair("a.pdf", "green.save(out)"),
        std::pair("a.svg",
                  "open(out, 'w').write('<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"4\" height=\"3\">"
                  "<rect width=\"4\" height=\"3\" fill=\"#0b5d3b\"/></svg>')"),
        std::pair("16.png", "import os; os.system(f'ffmpeg -v error -f lavfi -i color=0x0b5d3b,format=rgb24 "
                            "-pix_fmt rgb48be -frames:v 1 {out}')"),
        std::pair("a.heic", "import os; green.save(out + '.png'); os.system(f'heif-enc -q 90 {out}.png -o "
                            "{out} >/dev/null 2>&1')"));
    INFO(name);
    Rig rig;
    const auto file =
        drawn(rig, name, fmt::format("green = Image.new('RGB', (64, 64), '#0b5d3b')\n{}", save));
    const double tolerance =
        std::string_view(name) == "cmyk.jpg" ? 50 : 4; // it has no profile, so it is taken for print
    for (const bool prepared : {false, true})
        CHECK(difference(colourAt(firstPictureOf(rig, file, prepared)), {0x0b, 0x5d, 0x3b}) <= tolerance);
}

TEST_CASE("a still is turned as its tag says")
{
    Rig rig;
    const Picture picture = firstPictureOf(rig, drawn(rig, GENERATE("a.jpg", "a.png", "a.webp", "a.tif"), R"(
wide = Image.new('RGB', (96, 48), 'blue')
wide.paste('red', (0, 0, 48, 48))
exif = Image.Exif()
exif[0x112] = 6
wide.save(out, exif=exif.tobytes()))"));
    CHECK(picture.size == PixelSize{48, 96});
    CHECK(difference(colourAt(picture, 0.5, 0.2), {255, 0, 0}) < 10);
}

TEST_CASE("a still's colour profile is applied")
{
    Rig rig;
    const auto file = drawn(rig, "swapped.png", R"(
from PIL import ImageCms
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
profile = profile.replace(b'rXYZ', b'####').replace(b'bXYZ', b'rXYZ').replace(b'####', b'bXYZ')
Image.new('RGB', (32, 32), 'red').save(out, icc_profile=profile))");
    CHECK(difference(colourAt(firstPictureOf(rig, file)), {0, 0, 255}) < 10);
}

TEST_CASE("lettering on a clear ground stands out, whatever its colour")
{
    const std::string colour = GENERATE("black", "white", "navy", "yellow");
    Rig rig;
    const Picture picture = firstPictureOf(rig, drawn(rig, "logo.png",
                                                      fmt::format(R"(
logo = Image.new('RGBA', (64, 64), '{0}')
logo.putalpha(0)
logo.paste('{0}', (24, 24, 40, 40))
logo.save(out))",
                                                                  colour)));
    CHECK(std::abs(picture.y.row(32)[32] - picture.y.row(4)[4]) > 180);
}

TEST_CASE("an animation loops for its time, and each page of a PDF has that time")
{
    const auto [name, changes, seconds] =
        GENERATE(std::tuple("a.gif", 6, 2), std::tuple("a.webp", 6, 2), std::tuple("a.pdf", 3, 8));
    INFO(name);
    Rig rig;
    const Clip clip{.file = drawn(rig, name, R"(
first, *rest = [Image.new('RGB', (32, 32), (level,) * 3) for level in (40, 80, 120, 160)]
first.save(out, save_all=True, append_images=rest, duration=300, lossless=True))"),
                    .stillTime = 2s};
    if (GENERATE(false, true))
        prepareClips({clip}, ClipCache({.minFreeBytes = 0}));
    rig.start(clip);
    rig.finish([&] {
        CHECK(colourAt(*rig.view().picture)[0] == Approx(40 + 40 * (rig.view().frame % 4)).margin(3));
    });
    CHECK(rig.view().frame == changes);
    CHECK(rig.events.back().kind == ClipEvent::Kind::Ended);
    CHECK(timeOf(std::ssize(rig.output)).count() == Approx(seconds).margin(0.02));
}

TEST_CASE("a photo of over 64 megapixels is shown")
{
    Rig rig;
    const auto file = drawn(rig, "phone.jpg", "Image.new('L', (9248, 6936), 200).save(out)");
    CHECK(firstPictureOf(rig, file).size == PixelSize{1920, 1440});
}

TEST_CASE("a still that is cut short is refused by the check and the player alike")
{
    Rig rig;
    const auto file = drawn(rig, GENERATE("a.png", "a.jpg", "a.tif", "a.webp"),
                            "Image.effect_noise((300, 300), 50).save(out)");
    resize_file(file, file_size(file) / 2);
    INFO(file);
    CHECK(probe(file).verdict != ClipInfo::Verdict::Plays);
    rig.start({file});
    CHECK(rig.over());
}

TEST_CASE("a drawing cannot show another file")
{
    Rig rig;
    const auto secret = drawn(rig, "secret.png", "Image.new('RGB', (8, 8), 'red').save(out)");
    const auto file = rig.folder.write(
        "a.svg",
        fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">)"
            R"(<image href="secret.png" width="8" height="8"/><image href="file://{}" width="8" height="8"/></svg>)",
            secret.string()));
    CHECK(difference(colourAt(firstPictureOf(rig, file)), {255, 0, 0}) > 100);
}
