#include "common/files/digest.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/recognise/held_things.h"
#include "tests/vision/recognise/qr/photo_sets.h"
#include "vision/change_detector.h"
#include "vision/recognise/picture/descriptor_tree.h"
#include "vision/recognise/picture/picture_recogniser.h"

using namespace curio;
using namespace curio::test;
using Flaw = vision::ReferenceFlaw;

namespace {

bool goOn(double /*share*/)
{
    return true;
}

/// Each cover's code is its place in the list.
class Shelf {
public:
    Shelf(std::initializer_list<cv::Mat1b> covers) : Shelf(std::vector(covers)) {}

    explicit Shelf(const std::vector<cv::Mat1b>& covers)
    {
        for (const cv::Mat1b& cover : covers) {
            const std::string code = std::to_string(targets.pictures.size());
            saveReference(cover, folder.path() / (code + ".jpg"));
            targets.pictures.push_back({folder.path() / (code + ".jpg"), code});
        }
        recogniser.lookFor(targets, goOn);
    }

    TextSet see(const cv::Mat1b& frame) { return textSetOf(recogniser.scanNext(pictureOf(frame)).codes); }

    ScratchFolder folder;
    vision::Targets targets;
    vision::PictureRecogniser recogniser;
};

cv::Mat1b roomWith(const std::vector<std::pair<cv::Mat1b, Hold>>& things)
{
    cv::RNG random(2);
    cv::Mat1f scene = clutteredWall({640, 480}, random);
    for (const auto& [thing, hold] : things)
        drawHeld(scene, thing, hold);
    return exposed(scene, {.blur = 0.9}, random);
}

cv::Mat1b inHand(const cv::Mat1b& cover, double turn = 0.3)
{
    return roomWith({{cover, {.scale = 0.45, .turn = turn, .tilt = 0.4, .fingers = 2}}});
}

} // namespace

TEST_CASE("a cover is recognised through blur, glare, tilt and fingers, and an unlisted one is not")
{
    std::vector<cv::Mat1b> covers(12);
    std::ranges::generate(covers, [seed = 0]() mutable { return drawnCover(seed++); });
    Shelf shelf(covers);
    ReadScore score;
    for (int seed = 0; seed < 16; ++seed)
        score.add({.texts = seed < 12 ? TextSet{std::to_string(seed)} : TextSet()},
                  shelf.see(coverScene(drawnCover(seed), seed)));
    CHECK(score.read >= 11);
    CHECK(score.wrong == 0);
}

TEST_CASE("a shared banner, sticker or layout makes no cover pass for another")
{
    const int listed = GENERATE(1, 4);
    const auto stamped = [](int seed) { return withSticker(withBanner(drawnCover(seed))); };
    std::vector<cv::Mat1b> covers;
    for (int i = 0; i < listed; ++i)
        covers.insert(covers.end(), {seriesCover(i), stamped(i)});
    Shelf shelf(covers);
    CHECK(shelf.recogniser.flaws(goOn).empty());
    for (int i = 0; i < 6; ++i) {
        CAPTURE(listed, i);
        CHECK(shelf.see(inHand(seriesCover(i), i)) ==
              (i < listed ? TextSet{std::to_string(2 * i)} : TextSet()));
        CHECK(shelf.see(inHand(stamped(i), i)) ==
              (i < listed ? TextSet{std::to_string(2 * i + 1)} : TextSet()));
    }
}

TEST_CASE("a sticker that the reference lacks does not hide a cover")
{
    CHECK(Shelf({drawnCover(4)}).see(inHand(withSticker(drawnCover(4)))) == TextSet{"0"});
}

TEST_CASE("a reference may be a photo with table round it, and the outline is the cover's")
{
    cv::RNG random(5);
    cv::Mat1f table(12, 300);
    random.fill(table, cv::RNG::UNIFORM, 170, 230);
    cv::resize(table, table, {900, 1200}, 0, 0, cv::INTER_CUBIC);
    const cv::Mat1b cover = seriesCover(1);
    drawHeld(table, cover, {.scale = 1.4, .turn = GENERATE(0., 0.2), .tilt = 0.15});
    Shelf shelf({exposed(table, {}, random)});

    const auto codes = shelf.recogniser.scanNext(pictureOf(roomWith({{cover, {.scale = 0.5}}}))).codes;
    REQUIRE(codes.size() == 1);
    CHECK(distance(codes[0].outline[0], {320 - 90, 240 - 130}) < 30);
    CHECK(distance(codes[0].outline[2], {320 + 90, 240 + 130}) < 30);
}

TEST_CASE("references that are plain, alike or unreadable are named, and never recognised")
{
    cv::Mat1b plain(400, 300, 200);
    cv::circle(plain, {150, 200}, 100, 40, cv::FILLED);
    Shelf shelf(
        {drawnCover(1), plain, drawnCover(2), drawnCover(2) * 0.8, cv::Mat1b(1, 1, 9), cv::Mat1b(2, 900, 9)});
    shelf.targets.pictures.push_back({shelf.folder.write("broken.jpg", "no picture"), "broken"});
    shelf.targets.pictures.push_back(
        {shelf.targets.pictures[0].file, "0"}); // one item's own pictures may be alike
    shelf.recogniser.lookFor(shelf.targets, goOn);

    std::map<std::size_t, Flaw::Kind> kinds;
    for (const Flaw& flaw : shelf.recogniser.flaws(goOn)) {
        kinds[flaw.picture] = flaw.kind;
        CHECK((flaw.kind != Flaw::Kind::TooAlike || flaw.picture + flaw.twin == 5));
    }
    using enum Flaw::Kind;
    CHECK(kinds ==
          std::map<std::size_t, Flaw::Kind>{
              {1, TooPlain}, {2, TooAlike}, {3, TooAlike}, {4, TooPlain}, {5, TooPlain}, {6, Unreadable}});
    CHECK(shelf.see(inHand(drawnCover(2))).empty());
    CHECK(shelf.see(inHand(drawnCover(1))) == TextSet{"0"});
    CHECK(shelf.see(cv::Mat1b(2, 2, 9)).empty());
}

TEST_CASE("a poster that hung there from the start is passed over, and its postcard is not")
{
    const cv::Mat1b painting = drawnCover(3);
    const Hold onWall{.centre = {0.2, 0.35}, .scale = 0.4};
    Shelf shelf({painting});
    shelf.recogniser.setScenery(pictureOf(roomWith({{painting, onWall}})));
    CHECK(shelf.see(roomWith({{painting, onWall}})).empty());
    CHECK(shelf.see(roomWith({{painting, onWall}, {cv::Mat1b(300, 120, 60), {.centre = {0.05, 0.5}}}}))
              .empty());

    const cv::Mat1b both =
        roomWith({{painting, onWall}, {painting, {.centre = {0.7, 0.55}, .scale = 0.5, .turn = 0.2}}});
    shelf.see(both);
    const auto codes = shelf.recogniser.scanNext(pictureOf(both)).codes;
    REQUIRE(codes.size() == 1);
    CHECK(codes[0].outline[0].x > 300);
}

TEST_CASE("a changed reference is read again, and a damaged cache entry is made again")
{
    Shelf shelf({drawnCover(6)});
    saveReference(drawnCover(7), shelf.targets.pictures[0].file);
    shelf.recogniser.lookFor(shelf.targets, goOn);
    CHECK(shelf.see(inHand(drawnCover(6))).empty());

    int damaged = 0;
    for (const auto& entry : std::filesystem::directory_iterator(cacheFolder() / "references"))
        if (entry.path().string().ends_with(digestOfFile(shelf.targets.pictures[0].file))) {
            resize_file(entry, GENERATE(5, 5000));
            ++damaged;
        }
    CHECK(damaged == 1);
    CHECK(Shelf({drawnCover(7)}).see(inHand(drawnCover(7))) == TextSet{"0"});
}

TEST_CASE("the descriptor tree finds each of its own descriptors")
{
    cv::RNG random(8);
    std::vector<vision::picture::Descriptor> descriptors(5000);
    for (auto& descriptor : descriptors)
        random.fill(descriptor, cv::RNG::UNIFORM, 0, 90);
    const vision::picture::DescriptorTree tree(descriptors);
    for (int id = 0; id < 5000; id += 37) {
        CHECK(tree[id] == descriptors[id]);
        CHECK(tree.nearest(descriptors[id], 3).front().id == id);
    }
}

TEST_CASE("a still room is scanned a few times and then seldom, and a change at once")
{
    cv::RNG random(9);
    const cv::Mat1f wall = clutteredWall({320, 240}, random);
    vision::ChangeDetector changes;
    int scans = 0;
    for (int frame = 0; frame < 60; ++frame)
        scans += changes.wantsScan(pictureOf(exposed(wall, {.noise = 4}, random)),
                                   Instant(frame * Seconds(1. / 30)))
                     ? 1
                     : 0;
    CHECK(scans == 4);
    cv::Mat1f scene = wall.clone();
    drawHeld(scene, drawnCover(1), {.scale = 0.1});
    CHECK(changes.wantsScan(pictureOf(exposed(scene, {}, random)), Instant(2s)));
}
