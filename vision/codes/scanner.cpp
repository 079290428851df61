#include "vision/codes/scanner.h"

#include "common/handle.h"
#include "vision/codes/zxing.h"

#include <glib.h>
#include <opencv2/core.hpp>

#include <algorithm>

namespace curio::vision {

namespace {

cv::Mat1b brightnessOf(const Picture& picture)
{
    return {picture.size.height, picture.size.width, const_cast<std::uint8_t*>(picture.y.data),
            static_cast<std::size_t>(picture.y.stride)};
}

std::string validUtf8(const std::string& text)
{
    return Handle<gchar, g_free>(g_utf8_make_valid(text.data(), std::ssize(text))).get();
}

std::vector<Code> readDarkOnLight(const cv::Mat1b& grey)
{
    const ZXing::ImageView image(grey.data, grey.cols, grey.rows, ZXing::ImageFormat::Lum,
                                 static_cast<int>(grey.step));
    std::vector<Code> codes;
    for (const auto& found : ZXing::ReadBarcodes(image, qrReaderOptions())) {
        Code code{.text = validUtf8(found.text())};
        std::ranges::transform(found.position(), code.outline.begin(), [](ZXing::PointI corner) {
            return CameraPoint{static_cast<double>(corner.x), static_cast<double>(corner.y)};
        });
        if (found.isValid() && !code.text.empty())
            codes.push_back(std::move(code));
    }
    return codes;
}

/// Returns whether it found any.
bool addLightOnDark(const cv::Mat1b& grey, std::vector<Code>& codes)
{
    const std::vector<Code> found = readDarkOnLight(cv::Mat1b(~grey));
    codes.insert(codes.end(), found.begin(), found.end());
    return !found.empty();
}

} // namespace

std::vector<Code> Scanner::scanStill(const Picture& picture)
{
    return Scanner().scanNext(picture);
}

std::vector<Code> Scanner::scanNext(const Picture& picture)
{
    const cv::Mat1b grey = brightnessOf(picture);
    std::vector<Code> codes = readDarkOnLight(grey);
    // Inverted codes are rare and double the cost: look on every other frame, and on all while one is in
    // view.
    invertNext_ = !invertNext_ || addLightOnDark(grey, codes);
    return codes;
}

} // namespace curio::vision
