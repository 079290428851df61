#include "vision/recognise/qr/decode/decoder.h"

#include "vision/recognise/qr/decode/codewords.h"
#include "vision/recognise/qr/decode/reed_solomon.h"
#include "vision/recognise/qr/layout.h"
#include "vision/recognise/zxing.h"

#include <algorithm>
#include <numeric>

namespace curio::vision::qr {

namespace {

/// Corrects one block's modules in place.
bool correctBlockModules(cv::Mat1f& ink, std::span<const CodewordModules> codewords, int eccCodewords,
                         int format)
{
    std::vector<std::uint8_t> bytes(codewords.size());
    std::vector<float> unreliability(codewords.size());
    for (std::size_t i = 0; i < codewords.size(); ++i)
        for (const cv::Point module : codewords[i]) {
            bytes[i] = 2 * bytes[i] + ((ink(module) > 0) != masked(format, module) ? 1 : 0);
            const float greyness = 1 - std::min(std::abs(ink(module)), 1.F);
            unreliability[i] += greyness * greyness * greyness;
        }
    std::vector<int> erasures(codewords.size());
    std::iota(erasures.begin(), erasures.end(), 0);
    std::ranges::stable_sort(erasures, std::greater(), [&unreliability](int i) { return unreliability[i]; });
    if (!correctBlock(bytes, eccCodewords, erasures))
        return false;
    for (std::size_t i = 0; i < codewords.size(); ++i)
        for (int bit = 0; const cv::Point module : codewords[i])
            ink(module) = inkOfBit(bytes[i], 7 - bit++) * (masked(format, module) ? -1.F : 1.F);
    return true;
}

std::optional<std::string> decodeCorrected(const cv::Mat1f& modules)
{
    constexpr int scale = 2;
    constexpr int margin = 2;
    const int side = modules.cols * scale;
    cv::Mat1b drawn(side + 2 * margin, side + 2 * margin, 255);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            drawn(y + margin, x + margin) = modules(y / scale, x / scale) > 0 ? 0 : 255;
    auto options = readerOptions(ZXing::BarcodeFormat::QRCode);
    options.setIsPure(true);
    options.setTryDownscale(false);
    options.setBinarizer(ZXing::Binarizer::FixedThreshold);
    return textOf(ZXing::ReadBarcode(imageViewOf(drawn), options));
}

} // namespace

std::optional<cv::Mat1f> correctErrors(const cv::Mat1f& ink)
{
    const int side = ink.cols;
    const FormatMatch match =
        matchFormat(side, [&ink](cv::Point module) { return std::clamp(ink(module), -1.F, 1.F); });
    cv::Mat1f modules = match.mirrored ? cv::Mat1f(ink.t()) : ink.clone();
    const Blocks blocks = blocksOf(versionOf(side), match.format);
    for (const std::vector<CodewordModules>& codewords : blocks.codewords)
        if (!correctBlockModules(modules, codewords, blocks.eccCodewords, match.format))
            return std::nullopt;

    const cv::Mat1f fixed = functionPatterns(versionOf(side));
    fixed.copyTo(modules, fixed != 0);
    for (int bit = 0; bit < formatBits; ++bit)
        for (const cv::Point module : formatModules(bit, side))
            modules(module) = inkOfBit(formatWord(match.format), bit);
    return modules;
}

std::optional<std::string> decodeModules(const cv::Mat1f& ink)
{
    const std::optional<cv::Mat1f> modules = correctErrors(ink);
    return modules ? decodeCorrected(*modules) : std::nullopt;
}

Work zxingSearchWork(cv::Size size, std::size_t finderCandidates)
{
    // It tries every triple of finder patterns, which takes minutes on a picture full of them.
    constexpr Work pixelWork = 4;
    constexpr Work tripleWork = 200;
    constexpr std::size_t maxCounted = 10'000; // keeps the cube from overflowing
    const auto count = static_cast<Work>(std::min(finderCandidates, maxCounted));
    return pixelWork * size.area() + tripleWork * count * count * count / 6;
}

} // namespace curio::vision::qr
