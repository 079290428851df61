#include "vision/codes/decoder.h"

#include "common/handle.h"
#include "vision/codes/mending.h"
#include "vision/codes/zxing.h"

#include <glib.h>

#include <algorithm>

namespace curio::vision::qr {

namespace {

ZXing::ImageView imageViewOf(const cv::Mat1b& grey)
{
    return {grey.data, grey.cols, grey.rows, ZXing::ImageFormat::Lum, static_cast<int>(grey.step)};
}

std::optional<std::string> textOf(const auto& found)
{
    const std::string text = found.isValid() ? found.text() : "";
    if (text.empty())
        return std::nullopt;
    return Handle<gchar, g_free>(g_utf8_make_valid(text.data(), std::ssize(text))).get();
}

std::optional<std::string> decodeClean(const cv::Mat1f& modules)
{
    constexpr int scale = 2;
    constexpr int margin = 2;
    const int side = modules.cols * scale;
    cv::Mat1b drawn(side + 2 * margin, side + 2 * margin, 255);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            drawn(y + margin, x + margin) = modules(y / scale, x / scale) > 0 ? 0 : 255;
    auto options = qrReaderOptions();
    options.setIsPure(true);
    options.setTryDownscale(false);
    options.setBinarizer(ZXing::Binarizer::FixedThreshold);
    return textOf(ZXing::ReadBarcode(imageViewOf(drawn), options));
}

} // namespace

std::optional<std::string> decodeModules(const cv::Mat1f& ink)
{
    const std::optional<cv::Mat1f> modules = mended(ink);
    return modules ? decodeClean(*modules) : std::nullopt;
}

std::vector<Code> decodePicture(const cv::Mat1b& grey)
{
    std::vector<Code> codes;
    for (const auto& found : ZXing::ReadBarcodes(imageViewOf(grey), qrReaderOptions()))
        if (std::optional<std::string> text = textOf(found)) {
            Code& code = codes.emplace_back(Code{.text = std::move(*text)});
            std::ranges::transform(found.position(), code.outline.begin(), [](ZXing::PointI corner) {
                return CameraPoint{static_cast<double>(corner.x), static_cast<double>(corner.y)};
            });
        }
    return codes;
}

} // namespace curio::vision::qr
