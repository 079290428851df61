#include "vision/recognise/picture/reference.h"

#include "common/files/digest.h"
#include "common/files/file_bytes.h"
#include "common/image/flatten.h"
#include "vision/luma.h"
#include "vision/recognise/picture/boundary.h"

#include <algorithm>
#include <span>

namespace curio::vision::picture {

namespace fs = std::filesystem;

namespace {

/// Raise it when references are made differently, so that all are made again.
constexpr int cacheVersion = 1;

constexpr int maxPhotoSide = 800;
constexpr double featureArea = 260 * 190;
constexpr double thumbnailArea = 150 * 110;

/// Past this, it is a strip, and its ends are left out.
constexpr int maxAspect = 6;

cv::Mat1b rectified(const cv::Mat1b& grey, const Corners& corners)
{
    const auto length = [&corners](int from, int to) { return cv::norm(corners[to] - corners[from]); };
    const cv::Size2f size =
        cv::Size(cvRound((length(0, 1) + length(3, 2)) / 2), cvRound((length(0, 3) + length(1, 2)) / 2));
    const Corners upright{{{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}}};
    cv::Mat1b result;
    cv::warpPerspective(grey, result, cv::getPerspectiveTransform(corners, upright), size, cv::INTER_LINEAR,
                        cv::BORDER_REPLICATE);
    return result;
}

/// Within the rows and columns of one grey that a scan or a shop's picture has round it.
cv::Rect withoutMargins(const cv::Mat1b& grey)
{
    constexpr int tolerance = 14; // grey levels, for JPEG's ringing
    cv::Mat1b difference;
    cv::absdiff(grey, grey(0, 0), difference);
    const cv::Rect content = cv::boundingRect(cv::Mat(difference > tolerance));
    return content.empty() ? cv::Rect({}, grey.size()) : content;
}

cv::Mat1b thingIn(const Picture& photo)
{
    constexpr double maxShareWithinMargins = 0.95;
    const cv::Mat1b grey = lumaOf(photo);
    const cv::Rect content = withoutMargins(grey);
    // What lies askew on a plain table leaves the table in two opposite corners of that rectangle.
    const auto isGround = [&](int x, int y) { return std::abs(grey(y, x) - grey(0, 0)) < 3; };
    const cv::Point inset = cv::Point(content.size()) / 40;
    const cv::Point first = content.tl() + inset;
    const cv::Point last = content.br() - inset - cv::Point(1, 1);
    if (content.area() < maxShareWithinMargins * grey.total() && !isGround(first.x, first.y) &&
        !isGround(last.x, last.y))
        return grey(content);
    const std::optional<Corners> boundary = findBoundary(photo);
    return boundary ? rectified(grey, *boundary) : grey(content);
}

fs::path referenceFolder()
{
    return cacheFolder() / "references";
}

/// The thumbnail's size, the number of features, and then the three arrays as they lie in memory.
std::string bytesOf(const Reference& reference)
{
    const auto& [keypoints, descriptors] = reference.features;
    const std::array<int, 3> header{reference.thumbnail.cols, reference.thumbnail.rows,
                                    static_cast<int>(keypoints.size())};
    std::string bytes;
    const auto append = [&bytes](auto values) {
        bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    };
    append(std::span(header));
    append(std::span(reference.thumbnail.data, reference.thumbnail.total()));
    append(std::span(keypoints));
    append(std::span(descriptors));
    return digestOfText(bytes) + bytes;
}

std::optional<Reference> cachedReference(const fs::path& entry)
try {
    constexpr std::size_t digestLength = 32;
    const std::string file = readBytes(entry, 1);
    std::string_view bytes = std::string_view(file).substr(digestLength);
    if (!file.starts_with(digestOfText(bytes)))
        return std::nullopt;
    const auto take = [&bytes](auto values) {
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), values.size_bytes()));
    };
    std::array<int, 3> header{};
    take(std::span(header));
    Reference reference{cv::Mat1b(header[1], header[0]),
                        {std::vector<Keypoint>(header[2]), std::vector<Descriptor>(header[2])}};
    take(std::span(reference.thumbnail.data, reference.thumbnail.total()));
    take(std::span(reference.features.keypoints));
    take(std::span(reference.features.descriptors));
    return reference;
} catch (const std::logic_error&) {
    return std::nullopt;
}

} // namespace

Reference makeReference(const Picture& photo)
{
    keepOpenCvOnOneThread();
    cv::Mat1b grey = thingIn(photo);
    const cv::Size kept(std::min(grey.cols, maxAspect * grey.rows),
                        std::min(grey.rows, maxAspect * grey.cols));
    grey = grey(cv::Rect({(grey.cols - kept.width) / 2, (grey.rows - kept.height) / 2}, kept));

    const cv::Mat1b large = resized(grey, sizeWithArea(kept, featureArea));
    Reference reference{.features = FeatureExtractor().extract(large, maxReferenceFeatures)};
    cv::resize(large, reference.thumbnail, sizeWithArea(kept, thumbnailArea), 0, 0, cv::INTER_AREA);
    const float scale = static_cast<float>(reference.thumbnail.cols) / large.cols;
    for (Keypoint& keypoint : reference.features.keypoints) {
        keypoint.at *= scale;
        keypoint.scale *= scale;
    }
    return reference;
}

Reference loadReference(const fs::path& file)
{
    const fs::path entry = referenceFolder() / (std::to_string(cacheVersion) + "-" + cachedDigestOf(file));
    if (std::optional<Reference> cached = cachedReference(entry))
        return std::move(*cached);
    RgbaImage image = StillFile(file, maxPhotoSide).page(0);
    const Colour ground = groundFor(image);
    Reference reference = makeReference(flattened(std::move(image), ground));
    try {
        create_directories(referenceFolder());
        writeBytes(entry, bytesOf(reference));
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): without a cache it is only slower
    }
    return reference;
}

void trimReferenceCache(std::size_t maxCount)
{
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(referenceFolder(), gone))
        entries.emplace_back(entry.last_write_time(gone), entry.path());
    std::ranges::sort(entries, std::greater());
    for (std::size_t i = maxCount; i < entries.size(); ++i)
        remove(entries[i].second, gone);
}

} // namespace curio::vision::picture
