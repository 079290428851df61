#include "tests/support/files.h"
#include "tests/vision/footage.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/qr/scanner.h"

#include <random>
#include <set>

using namespace curio;
using namespace curio::vision;
using namespace std::string_literals;
using std::filesystem::path;
using test::ffmpeg;
using test::mentions;

namespace {

using Texts = std::multiset<std::string>;

Picture stillIn(const path& file)
{
    return FileReader(file).next().value().picture;
}

Texts textsOf(const std::vector<Code>& codes)
{
    Texts texts;
    for (const Code& code : codes)
        texts.insert(code.text);
    return texts;
}

std::string refusalOf(const path& file)
{
    try {
        FileReader(file).next();
    } catch (const std::runtime_error& refusal) {
        return refusal.what();
    }
    return "it was read";
}

std::string bytesOf(const path& file)
{
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

/// ffmpeg's arguments for reading a picture of a card.
std::string cardInput(const std::string& text, const test::ScratchFolder& folder)
{
    return fmt::format(
        "-i '{}' ",
        test::filmOf({{.card = Scene::Card{text}}}, 30, folder.path() / (text + ".y4m")).string());
}

} // namespace

TEST_CASE("a film gives every frame in order, whatever its name")
{
    const test::ScratchFolder folder;
    FileReader film(
        ffmpeg("-f lavfi -i 'color=s=64x48:r=25:d=2,geq=lum=20+4*N:cb=128:cr=128' -f lavfi -i sine=d=2 "
               "-pix_fmt yuv420p -crf 4",
               folder.path() / "50% \"off\" ! #1?.mp4"));
    int count = 0;
    for (; const std::optional<Frame> frame = film.next(); ++count) {
        CHECK(frame->index == count);
        CHECK(frame->picture.y.row(24)[32] == Approx(20 + 4 * count).margin(1));
        CHECK(frame->capturedAt.time_since_epoch().count() == Approx(count / 25.0).margin(0.001));
    }
    CHECK(count == 50);
    CHECK_FALSE(film.next());
}

TEST_CASE("a code is read from any kind of still, at an odd size")
{
    const auto [format, name] = GENERATE(table<std::string, std::string>({{"gray", "a.png"},
                                                                          {"pal8", "a.png"},
                                                                          {"rgba", "a.png"},
                                                                          {"rgb48be", "a.png"},
                                                                          {"yuvj444p", "a.jpg"}}));
    CAPTURE(format, name);
    const test::ScratchFolder folder;
    const Picture picture = stillIn(
        ffmpeg(cardInput("FOSSIL", folder) + "-vf scale=533:401 -pix_fmt " + format, folder.path() / name));
    CHECK(picture.size == PixelSize{533, 401});
    CHECK(textsOf(Scanner::scanStill(picture)) == Texts{"FOSSIL"});
}

TEST_CASE("a single transparent pixel holds no code")
{
    const test::ScratchFolder folder;
    const Picture picture = stillIn(
        ffmpeg("-f lavfi -i color=black@0:2x2,format=rgba,scale=1:1 -frames 1", folder.path() / "a.png"));
    CHECK(picture.size == PixelSize{1, 1});
    CHECK(Scanner::scanStill(picture).empty());
}

TEST_CASE("a photo taken sideways is turned upright")
{
    const test::ScratchFolder folder;
    std::string photo = bytesOf(ffmpeg("-f lavfi -i testsrc=s=64x48 -frames 1", folder.path() / "a.jpg"));
    const std::string exifQuarterTurn =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    CHECK(stillIn(folder.write("turned.jpg", photo.insert(2, exifQuarterTurn))).size == PixelSize{48, 64});
}

TEST_CASE("a file without pictures is refused with its name and the reason")
{
    const test::ScratchFolder folder;
    CHECK(mentions(refusalOf(folder.path() / "lost.png"), "lost.png: the file is missing"));
    CHECK(mentions(refusalOf(folder.path()), "not a file"));
    CHECK(mentions(refusalOf(folder.write("empty.png", "")), "is empty"));
    CHECK(mentions(refusalOf(folder.write("notes.png", "Remember the milk.\n")), "cannot read"));
    CHECK(mentions(refusalOf(ffmpeg("-f lavfi -i sine=d=1", folder.path() / "a.m4a")), "holds no picture"));
    CHECK(mentions(
        refusalOf(folder.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\na.m4a\n")),
        "playlist"));
}

TEST_CASE("a picture past the size limit is refused from its header")
{
    const test::ScratchFolder folder;
    std::string photo = bytesOf(ffmpeg("-f lavfi -i testsrc=s=64x48 -frames 1", folder.path() / "a.jpg"));
    const std::size_t heightAndWidth = photo.find("\xff\xc0") + 5;
    CHECK(mentions(refusalOf(folder.write("huge.jpg", photo.replace(heightAndWidth, 4, "\x70\x01\x70\x01"))),
                   "limit of 256 megapixels"));

    std::string drawing = bytesOf(ffmpeg("-f lavfi -i testsrc=s=64x48 -frames 1", folder.path() / "a.png"));
    const std::string hugeHeaderAndChecksum = "IHDR\0\0\x70\x01\0\0\x70\x01\x08\x02\0\0\0\x82\x3d\xd1\x06"s;
    drawing.replace(drawing.find("IHDR"), hugeHeaderAndChecksum.size(), hugeHeaderAndChecksum);
    CHECK(mentions(refusalOf(folder.write("huge.png", drawing)), "limit of 256 megapixels"));
}

TEST_CASE("several codes are read at once, and a light one on dark stays read from frame to frame")
{
    const test::ScratchFolder folder;
    const Picture picture =
        stillIn(ffmpeg(cardInput("ONE", folder) + cardInput("TWO", folder) + cardInput("NIGHT", folder) +
                           "-filter_complex '[2]negate[n];[0][1][n]hstack=3'",
                       folder.path() / "a.png"));
    const Texts all{"ONE", "TWO", "NIGHT"};
    CHECK(textsOf(Scanner::scanStill(picture)) == all);

    Scanner scanner;
    CHECK(scanner.scanNext(SceneRenderer().draw({})).codes.empty());
    scanner.scanNext(picture);
    for (int frame = 0; frame < 3; ++frame)
        CHECK(textsOf(scanner.scanNext(picture).codes) == all);
}

TEST_CASE("a drawn card of any text is read back")
{
    const std::string text = GENERATE("007"s, "Grüße, 世界 🦕"s, "two\nlines"s, std::string(600, 'x'));
    CHECK(textsOf(Scanner::scanStill(SceneRenderer().draw({.card = Scene::Card{text}}))) == Texts{text});
}

TEST_CASE("a card whose text fits no code is blank")
{
    const std::string text = GENERATE(""s, std::string(8000, 'x'));
    CHECK(Scanner::scanStill(SceneRenderer().draw({.card = Scene::Card{text}})).empty());
}

TEST_CASE("a card can be read wherever the other hand holds a ball")
{
    std::mt19937 random(1);
    std::uniform_real_distribution share(-0.5, 1.5);
    SceneRenderer renderer;
    for (int round = 0; round < 60; ++round) {
        const MirrorPoint at{share(random), share(random)};
        CAPTURE(at.x, at.y);
        const Scene scene{.balls = {{at, rgb(0xff50a0)}}, .card = Scene::Card{"STOP"}};
        CHECK(textsOf(Scanner::scanStill(renderer.draw(scene))) == Texts{"STOP"});
    }
}
