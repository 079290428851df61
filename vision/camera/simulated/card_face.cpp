#include "vision/camera/simulated/card_face.h"

#include "common/image/flatten.h"
#include "common/image/qr_encoder.h"
#include "vision/camera/simulated/canvas.h"
#include "vision/recognise/barcode/symbology.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision {

namespace {

constexpr int usualWidth = 200;
constexpr int maxWidth = 400;
constexpr int pictureSide = 280;

/// The code and its quiet margin, at a whole number of pixels a module.
cv::Mat1b qrMaskFor(const std::string& text)
{
    constexpr int quietModules = 4;
    QrModules code = encodeQr(text);
    cv::Mat1b mask;
    if (code.side == 0)
        return mask;
    cv::copyMakeBorder(cv::Mat1b(code.side, code.side, code.dark.data()), mask, quietModules, quietModules,
                       quietModules, quietModules, cv::BORDER_CONSTANT, 0);
    const int scale = std::min(std::max(usualWidth / mask.cols, 4), maxWidth / mask.cols);
    cv::resize(mask, mask, {}, scale, scale, cv::INTER_NEAREST);
    return mask;
}

cv::Mat1b barcodeMaskFor(const std::string& text)
{
    constexpr int barHeight = 100;
    constexpr int margin = 20;
    const std::vector<barcode::Symbol> symbols = barcode::symbolsFor(text);
    cv::Mat1b mask;
    if (!symbols.empty())
        cv::copyMakeBorder(cv::repeat(255 - barcode::rowOf(symbols.front()), barHeight, 1), mask, margin,
                           margin, 0, 0, cv::BORDER_CONSTANT, 0);
    return mask;
}

Picture printed(const cv::Mat1b& mask)
{
    Canvas canvas(mask.empty() ? PixelSize{usualWidth, usualWidth} : PixelSize{mask.cols, mask.rows},
                  cardPaper);
    if (!mask.empty())
        canvas.paintMask(mask, {}, rgb(0x1b1d22));
    return std::move(canvas).finish();
}

} // namespace

Picture faceOf(const Scene::Card& card)
try {
    if (card.kind == CodeKind::Picture)
        return flattened(StillFile(card.text, pictureSide).page(0), cardPaper);
    return printed(card.kind == CodeKind::Qr ? qrMaskFor(card.text) : barcodeMaskFor(card.text));
} catch (const std::runtime_error&) {
    return printed({});
}

} // namespace curio::vision
