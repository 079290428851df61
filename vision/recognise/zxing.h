// Hides the differences between ZXing 1.4 (Debian 12) and 2.3 (Debian 13).
#pragma once

#include "common/handle.h"
#include "vision/observations.h"

#include <ZXing/ReadBarcode.h>
#include <glib.h>
#include <opencv2/core.hpp>

#include <algorithm>

namespace curio::vision {

/// For codes that are dark on light, with their text as it was written.
inline auto readerOptions(ZXing::BarcodeFormats formats)
{
#if __has_include(<ZXing/ReaderOptions.h>)
    ZXing::ReaderOptions options;
    options.setTryInvert(false);
    options.setTextMode(ZXing::TextMode::Plain);
#else
    ZXing::DecodeHints options;
#endif
    options.setFormats(formats);
    return options;
}

inline ZXing::ImageView imageViewOf(const cv::Mat1b& grey)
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

/// The codes of one format that ZXing finds by itself.
inline std::vector<Code> findWithZxing(const cv::Mat1b& grey, ZXing::BarcodeFormat format)
{
    std::vector<Code> codes;
    for (const auto& found : ZXing::ReadBarcodes(imageViewOf(grey), readerOptions(format)))
        if (std::optional<std::string> text = textOf(found)) {
            Code& code = codes.emplace_back(Code{.text = std::move(*text)});
            std::ranges::transform(found.position(), code.outline.begin(), [](ZXing::PointI corner) {
                return CameraPoint{static_cast<double>(corner.x), static_cast<double>(corner.y)};
            });
        }
    return codes;
}

} // namespace curio::vision
