#include "vision/recognise/barcode/data_matrix.h"

#include "vision/recognise/outline.h"
#include "vision/recognise/zxing.h"

#include <opencv2/imgproc.hpp>

namespace curio::vision::barcode {

namespace {

constexpr float minSide = 18; ///< pixels, at the level where a patch is found
constexpr float maxSide = 130;

struct Patch {
    cv::RotatedRect box; ///< in the full picture
    float score = 0;
};

/// The share of one side that is ink, a pixel or two within it.
float inkAlong(const cv::Mat1b& ink, cv::Point2f from, cv::Point2f to, cv::Point2f centre)
{
    const cv::Point2f inwards = centre - (from + to) / 2;
    const cv::Point2f step = inwards / cv::norm(inwards);
    cv::LineIterator outer(ink, from + step, to + step);
    cv::LineIterator inner(ink, from + 2 * step, to + 2 * step);
    const int count = std::min(outer.count, inner.count);
    int inked = 0;
    for (int i = 0; i < count; ++i, ++outer, ++inner)
        inked += **outer != 0 || **inner != 0 ? 1 : 0;
    return static_cast<float>(inked) / std::max(count, 1);
}

void addPatches(const cv::Mat1b& grey, float scale, std::vector<Patch>& patches)
{
    constexpr float minFill = 0.75F;
    constexpr float minFinderInk = 0.7F;
    cv::Mat1b ink;
    cv::adaptiveThreshold(grey, ink, 255, cv::ADAPTIVE_THRESH_MEAN_C, cv::THRESH_BINARY_INV, 21, 8);
    cv::Mat1b solid;
    cv::morphologyEx(ink, solid, cv::MORPH_CLOSE, cv::Mat1b::ones(5, 5));
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(solid, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const std::vector<cv::Point>& contour : contours) {
        const double area = -cv::contourArea(contour, true); // a hole's is negative
        if (area < minFill * minSide * minSide / 2 || area > maxSide * maxSide)
            continue;
        const cv::RotatedRect box = cv::minAreaRect(contour);
        const auto [shorter, longer] = std::minmax(box.size.width, box.size.height);
        if (area < minFill * box.size.area() || longer < minSide || longer > 4 * shorter)
            continue;
        Corners corners;
        box.points(corners.data());
        std::array<float, 4> sides{};
        for (std::size_t i = 0; i < 4; ++i)
            sides[i] = inkAlong(ink, corners[i], corners[(i + 1) % 4], box.center);
        // The finder pattern is two solid sides that meet. The other two are dashed.
        const float finder = std::min(std::max(sides[0], sides[2]), std::max(sides[1], sides[3]));
        const float dashed = std::max(std::min(sides[0], sides[2]), std::min(sides[1], sides[3]));
        const cv::Mat1b within = ink(cv::boundingRect(contour));
        const double edges =
            cv::norm(within.colRange(1, within.cols), within.colRange(0, within.cols - 1), cv::NORM_L1) / 255;
        if (finder >= minFinderInk)
            patches.push_back({{(box.center + cv::Point2f(0.5F, 0.5F)) * scale, box.size * scale, box.angle},
                               static_cast<float>((finder - dashed / 2) * std::min(edges / longer, 8.))});
    }
}

std::optional<std::string> readPatch(const std::vector<cv::Mat1b>& pyramid, const cv::RotatedRect& box)
{
    constexpr float drawnSide = 180;
    constexpr float marginShare = 0.15F;
    const float zoom = drawnSide / std::max(box.size.width, box.size.height);
    const int level = std::clamp<int>(-std::log2(zoom), 0, std::ssize(pyramid) - 1);
    const cv::Size size = box.size * zoom + cv::Size2f(2, 2) * marginShare * drawnSide;
    const cv::Point2f centre = box.center / (1 << level);
    cv::Matx23d upright = cv::getRotationMatrix2D(centre, box.angle, zoom * (1 << level));
    upright(0, 2) += size.width / 2. - centre.x;
    upright(1, 2) += size.height / 2. - centre.y;
    cv::Mat1b drawn;
    cv::warpAffine(pyramid[level], drawn, upright, size, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    cv::Mat1b soft;
    cv::GaussianBlur(drawn, soft, {}, 5);
    const cv::Rect code(cv::Point2f(1, 1) * marginShare * drawnSide, box.size * zoom);
    for (const double sharpening : {1., 2.5}) {
        const cv::Mat1b sharp = drawn * (1 + sharpening) - soft * sharpening;
        if (auto codes = findWithZxing(sharp > cv::mean(sharp(code))[0], ZXing::BarcodeFormat::DataMatrix);
            !codes.empty())
            return std::move(codes.front().text);
    }
    return std::nullopt;
}

} // namespace

std::vector<Code> readDataMatrices(const std::vector<cv::Mat1b>& pyramid, std::size_t maxPatches)
{
    constexpr float minScore = 1.5F;
    constexpr std::size_t maxSearchedPixels = 500'000;
    std::vector<Patch> patches;
    for (std::size_t level = 0; level < pyramid.size(); ++level)
        if (pyramid[level].total() <= maxSearchedPixels)
            addPatches(pyramid[level], static_cast<float>(1 << level), patches);
    std::ranges::stable_sort(patches, std::greater(), &Patch::score);
    patches.resize(std::min(patches.size(), maxPatches));

    std::vector<Code> codes;
    for (const Patch& patch : patches) {
        if (patch.score < minScore ||
            std::ranges::any_of(
                codes, [&](const Code& code) { return covers(code.outline, patch.box.center); }))
            continue;
        Corners corners;
        patch.box.points(corners.data());
        if (std::optional<std::string> text = readPatch(pyramid, patch.box))
            codes.push_back({std::move(*text), outlineOf(corners)});
    }
    return codes;
}

} // namespace curio::vision::barcode
