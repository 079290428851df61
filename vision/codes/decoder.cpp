#include "vision/codes/decoder.h"

#include "common/handle.h"
#include "vision/codes/format.h"
#include "vision/codes/layout.h"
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

/// The code unmirrored, with its fixed patterns and its format as they should be.
cv::Mat1f mended(const cv::Mat1f& ink, const FormatMatch& match)
{
    const int side = ink.cols;
    cv::Mat1f modules = fixedModules(versionOf(side));
    for (int bit = 0; bit < formatBits; ++bit)
        for (const cv::Point module : formatModules(bit, side))
            modules(module) = inkOfBit(formatWord(match.format), bit);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (modules(y, x) == 0)
                modules(y, x) = match.mirrored ? ink(x, y) : ink(y, x);
    return modules;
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
    const FormatMatch match =
        matchFormat(ink.cols, [&ink](cv::Point module) { return std::clamp(ink(module), -1.F, 1.F); });
    return decodeClean(mended(ink, match));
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
