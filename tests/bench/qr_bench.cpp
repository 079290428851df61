// qr_bench [--seed N] FOLDER...: accuracy and time of our scanner and its peers. A folder holds labelled
// pictures, or else films with no code in them. The seed picks the drawn pictures, and how the first folder's
// are worsened.
#include "tests/bench/qr_live.h"
#include "tests/bench/qr_stills.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>

#include <span>

namespace curio::bench {

namespace {

namespace fs = std::filesystem;

std::vector<cv::Mat1b> framesOfFilms(const fs::path& folder)
{
    constexpr int everyNth = 5;
    std::vector<cv::Mat1b> frames;
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        if (file.path().extension() != ".mp4")
            continue;
        vision::FileReader film(file.path());
        while (const std::optional<vision::Frame> frame = film.next())
            if (frame->index % everyNth == 0)
                frames.push_back(test::greyOf(frame->picture));
    }
    return frames;
}

void printFolder(const fs::path& folder, std::optional<int> seedToWorsen)
{
    const std::string name = folder.filename().string();
    if (!fs::exists(folder / "truth.json")) {
        fmt::print("\n");
        printEmptyFrames("films in " + name, framesOfFilms(folder));
        return;
    }
    const std::vector<test::Photo> photos = test::labelledPhotos(folder);
    printStills(name, photos);
    std::vector<cv::Mat1b> empty;
    for (const test::Photo& photo : photos)
        if (photo.texts.empty())
            empty.push_back(photo.grey);
    printEmptyFrames(name, empty);
    if (seedToWorsen)
        printStills(name + ", warped and worsened", worsened(photos, *seedToWorsen));
}

void printDrawn(int seed)
{
    constexpr int photosEach = 48;
    std::vector<test::Photo> photos;
    for (const test::Hardship& hardship : test::hardships()) {
        // A sheet holds as many codes as another hardship's whole set.
        const int count = hardship.name == "many" ? 2 : photosEach;
        std::ranges::move(test::drawnPhotos(hardship, count, 1, seed + std::ssize(photos)),
                          std::back_inserter(photos));
    }
    printStills(fmt::format("drawn, seed {}", seed), photos);
}

} // namespace

} // namespace curio::bench

int main(int count, char** arguments)
try {
    using namespace curio::bench;
    std::span folders(arguments + 1, count - 1);
    int seed = 1;
    if (folders.size() >= 2 && folders[0] == std::string_view("--seed")) {
        seed = std::stoi(folders[1]);
        folders = folders.subspan(2);
    }
    cv::setNumThreads(0);
    for (const char* folder : folders)
        printFolder(folder, folder == folders.front() ? std::optional(seed) : std::nullopt);
    printDrawn(seed);
    printDelay(seed);
    printMerging(seed);
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "qr_bench: {}\n", failure.what());
    return 1;
}
