// picture_bench COVERS PEOPLE: the picture matcher beside ORB and SIFT with FLANN. COVERS is a labelled show
// of photos, and PEOPLE a folder of clips with no cover in them. Drawn covers make up the number of
// references.
#include "app/show/load.h"
#include "app/show/targets.h"
#include "common/image/flatten.h"
#include "tests/bench/picture_live.h"
#include "tests/bench/picture_peers.h"
#include "tests/vision/recognise/held_things.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/picture/picture_recogniser.h"

#include <opencv2/imgproc.hpp>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;
using namespace curio;
using namespace curio::test;

constexpr int seed = 7000;
constexpr int seriesSize = 20;

bench::Contender curioFor(const vision::Targets& targets)
{
    auto recogniser = std::make_shared<vision::PictureRecogniser>();
    recogniser->lookFor(targets, [](double) { return true; });
    return {"Curio", [recogniser](const cv::Mat1b& grey, bool) {
                recogniser->forgetFrames();
                return textSetOf(recogniser->scanNext(pictureOf(grey)).codes);
            }};
}

/// After the real ones come a series, then covers with one banner and one sticker, and then ordinary ones.
cv::Mat1b coverNumber(int number)
{
    return number < seriesSize       ? seriesCover(seed + number)
           : number < 2 * seriesSize ? withSticker(withBanner(drawnCover(seed + number)))
                                     : drawnCover(seed + number);
}

vision::Targets filledUpTo(std::size_t count, vision::Targets targets, const fs::path& folder)
{
    for (int number = 0; targets.pictures.size() < count; ++number) {
        const fs::path file = folder / fmt::format("{}.jpg", number);
        if (!exists(file))
            saveReference(coverNumber(number), file);
        targets.pictures.push_back({file, std::to_string(number)});
    }
    return targets;
}

void measureScenes(const std::vector<bench::Contender>& contenders, const vision::Targets& targets,
                   const std::vector<cv::Mat1b>& real)
{
    constexpr int scenes = 96;
    bench::Tallies held(contenders);
    bench::Tallies drawn(contenders);
    bench::Tallies alike(contenders);
    for (int i = 0; i < scenes; ++i) {
        held.add({coverScene(real[i % real.size()], seed + i)}, {targets.pictures[i % real.size()].code});
        drawn.add({coverScene(coverNumber(2 * seriesSize + i), seed + i)},
                  {std::to_string(2 * seriesSize + i)});
    }
    for (int i = 0; i < 2 * seriesSize; ++i) {
        alike.add({coverScene(coverNumber(i), seed + i)}, {std::to_string(i)});
        alike.add(
            {coverScene(i < seriesSize ? seriesCover(-10 - i) : withSticker(withBanner(drawnCover(-10 - i))),
                        seed + i)},
            {});
    }
    held.print("the real covers in drawn scenes");
    drawn.print("drawn covers in drawn scenes");
    alike.print("a series, and covers with one banner and sticker");
}

void measurePeople(const std::vector<bench::Contender>& contenders, const fs::path& folder)
{
    bench::Tallies people(contenders);
    for (const fs::directory_entry& clip : fs::directory_iterator(folder))
        if (clip.path().extension() == ".mp4")
            for (vision::FileReader film(clip.path()); const auto frame = film.next();)
                if (frame->index % 20 == 0)
                    people.add({greyOf(frame->picture)}, {});
    people.print("frames of people");
}

void measureGrowth(const vision::Targets& real, const std::vector<cv::Mat1b>& covers, const fs::path& folder)
{
    for (const std::size_t count : {100, 1000, 10'000}) {
        const vision::Targets targets = filledUpTo(count, real, folder);
        curioFor(targets); // fills the cache
        const double before = bench::residentMegabytes();
        std::vector<bench::Contender> alone;
        const double loading = bench::millisecondsFor([&] { alone = {curioFor(targets)}; });
        bench::Tallies tallies(alone);
        for (std::size_t i = 0; i < covers.size(); ++i)
            tallies.add({coverScene(covers[i], seed + i)}, {targets.pictures[i].code});
        tallies.print(fmt::format("{} references, from the cache in {:.1f} s, in {:.0f} MB", count,
                                  loading / 1000, bench::residentMegabytes() - before));
    }
}

void measure(const fs::path& photos, const fs::path& people, const fs::path& folder)
{
    Problems problems;
    const vision::Targets real = show::targetsOf(show::load(photos, problems).show);
    std::vector<cv::Mat1b> covers;
    for (const vision::Targets::Picture& picture : real.pictures) {
        const cv::Mat1b grey = greyOf(flattened(StillFile(picture.file, 500).page(0), {}));
        covers.push_back(grey(cv::boundingRect(cv::Mat(grey < 225)))); // less its white margins
    }
    const vision::Targets thousand = filledUpTo(1000, real, folder);
    std::vector<bench::Contender> contenders;
    fmt::print("1000 references, with no cache: {:.0f} s\n",
               bench::millisecondsFor([&] { contenders = {curioFor(thousand)}; }) / 1000);
    bench::measureLive(thousand, {covers.begin(), covers.begin() + 12}, folder);
    for (const auto features : {bench::PeerFeatures::Orb, bench::PeerFeatures::Sift})
        contenders.push_back(bench::picturePeer(features, thousand));
    bench::Tallies tallies(contenders);
    for (const Photo& photo : labelledPhotos(photos))
        tallies.add({photo.grey}, photo.texts);
    tallies.print("photos");
    measureScenes(contenders, real, covers);
    measurePeople(contenders, people);
    measureGrowth(real, covers, folder);
}

} // namespace

int main(int count, char** arguments)
try {
    if (count != 3)
        throw std::invalid_argument("usage: picture_bench COVERS PEOPLE");
    const fs::path folder = fs::temp_directory_path() / fmt::format("curio-picture-bench-{}", getpid());
    create_directories(folder);
    setenv("XDG_CACHE_HOME", folder.c_str(), 1);
    measure(arguments[1], arguments[2], folder);
    remove_all(folder);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
