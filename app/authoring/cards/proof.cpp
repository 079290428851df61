#include "app/authoring/cards/proof.h"

#include "app/authoring/cards/face.h"
#include "vision/codes/scanner.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <opencv2/imgproc.hpp>

namespace curio::authoring {

namespace {

/// A 720p webcam with the usual 65 degree lens sees 3.3 pixels a millimetre at 30 cm. This gives it two and a
/// half to a module.
constexpr double easyModuleMillimetres = 0.75;

constexpr double printerPixelsPerPoint = 300 / 72.0;
constexpr double amplePixelsPerModule = 5;

cv::Mat1b encoded(const std::string& text, int correction)
try {
    // Naming the character set costs room, and ASCII needs no name.
    const bool ascii = std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
    const ZXing::BitMatrix bits =
        ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
            .setEncoding(ascii ? ZXing::CharacterSet::Unknown : ZXing::CharacterSet::UTF8)
            .setEccLevel(correction)
            .setMargin(0)
            .encode(text, 0, 0);
    cv::Mat1b modules(bits.height(), bits.width());
    for (int y = 0; y < modules.rows; ++y)
        for (int x = 0; x < modules.cols; ++x)
            modules(y, x) = bits.get(x, y) ? 1 : 0;
    return modules;
} catch (const std::invalid_argument&) {
    return {};
}

std::vector<vision::Code> scanPrinted(const Card& card, Rect cut, double pixelsPerPoint)
{
    cv::Mat4b paper(cvCeil(cut.height * pixelsPerPoint), cvCeil(cut.width * pixelsPerPoint),
                    cv::Vec4b::all(255));
    const Surface surface(cairo_image_surface_create_for_data(paper.data, CAIRO_FORMAT_RGB24, paper.cols,
                                                              paper.rows, static_cast<int>(paper.step)));
    Pen pen(*surface, pixelsPerPoint);
    drawCard(pen, card, {0, 0, cut.width, cut.height});
    cairo_surface_flush(surface.get());

    cv::Mat1b grey;
    cv::cvtColor(paper, grey, cv::COLOR_BGRA2GRAY);
    const Plane plane{grey.data, static_cast<int>(grey.step)}; // the scanner looks only at brightness
    return vision::Scanner::scanStill({{grey.cols, grey.rows}, plane, plane, plane});
}

} // namespace

cv::Mat1b sturdyModules(const std::string& text)
{
    // ZXing's scale runs from 0 to 8.
    constexpr int medium = 3;
    constexpr int quartile = 5;
    constexpr int high = 7;
    cv::Mat1b least = encoded(text, medium);
    for (const int correction : {high, quartile})
        if (cv::Mat1b sturdier = encoded(text, correction); sturdier.cols == least.cols)
            return sturdier;
    return least;
}

Proof proofOf(const Card& card, Rect cut)
{
    const double module = moduleSize(card, cut);
    const auto codes = scanPrinted(card, cut, std::min(printerPixelsPerPoint, amplePixelsPerModule / module));
    const auto own = std::ranges::count(codes, card.code, &vision::Code::text);
    return {own > 0, own < std::ssize(codes),
            std::max(1.0, easyModuleMillimetres * pointsPerMillimetre / module)};
}

} // namespace curio::authoring
