// Labelled pictures of codes, and the score of a scanner on them.
#pragma once

#include "tests/vision/recognise/qr/synthetic_photo.h"
#include "vision/observations.h"

#include <filesystem>
#include <set>

namespace curio::test {

using TextSet = std::set<std::string>;

struct Photo {
    std::string name; ///< GROUP/FILE
    cv::Mat1b grey;
    TextSet texts;
};

cv::Mat1b greyOf(const Picture& picture);

/// The pictures that the folder's truth.json lists.
std::vector<Photo> labelledPhotos(const std::filesystem::path& folder);

/// `count` pictures of one degradation, from mild up to `worst` severity.
std::vector<Photo> syntheticPhotos(const Degradation& degradation, int count, double worst, int seed);

TextSet textSetOf(const std::vector<vision::Code>& codes);

struct ReadScore {
    int codes = 0;
    int read = 0;
    int wrong = 0;
    std::string failures; ///< the names of the photos with a miss or a wrong read

    void add(const Photo& photo, const TextSet& found);
    double percent() const { return 100.0 * read / codes; }
};

} // namespace curio::test
