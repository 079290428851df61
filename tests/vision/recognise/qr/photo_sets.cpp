#include "tests/vision/recognise/qr/photo_sets.h"

#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace curio::test {

cv::Mat1b greyOf(const Picture& picture)
{
    const auto [width, height] = picture.size;
    return cv::Mat1b(height, width, const_cast<std::uint8_t*>(picture.y.data), picture.y.stride).clone();
}

std::vector<Photo> labelledPhotos(const std::filesystem::path& folder)
{
    std::ifstream file(folder / "truth.json");
    if (!file)
        throw std::runtime_error(fmt::format("there is no truth.json in {}", folder.string()));
    const auto truth = nlohmann::json::parse(file);
    std::vector<Photo> photos;
    for (const auto& entry : truth.items()) {
        const Picture picture = vision::FileReader(folder / entry.key()).next().value().picture;
        photos.push_back({entry.key(), greyOf(picture), entry.value().get<TextSet>()});
    }
    return photos;
}

std::vector<Photo> syntheticPhotos(const Degradation& degradation, int count, double worst, int seed)
{
    std::vector<Photo> photos;
    for (int i = 0; i < count; ++i) {
        const PhotoSetup setup = degradation.randomSetup(worst * (i + 1) / count, seed + i);
        Photo photo{fmt::format("{}/{}", degradation.name, i),
                    photograph(setup.codes, setup.exposure, seed + i)};
        for (const PrintedCode& code : setup.codes)
            photo.texts.insert(code.text);
        photos.push_back(std::move(photo));
    }
    return photos;
}

TextSet textSetOf(const std::vector<vision::Code>& codes)
{
    TextSet texts;
    for (const vision::Code& code : codes)
        texts.insert(code.text);
    return texts;
}

void ReadScore::add(const Photo& photo, const TextSet& found)
{
    codes += static_cast<int>(photo.texts.size());
    for (const std::string& text : found)
        ++(photo.texts.contains(text) ? read : wrong);
    if (found != photo.texts)
        failures += photo.name + " ";
}

} // namespace curio::test
