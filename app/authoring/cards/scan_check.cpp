#include "app/authoring/cards/scan_check.h"

#include "app/authoring/cards/face.h"
#include "vision/recognise/qr/scanner.h"

#include <opencv2/imgproc.hpp>

namespace curio::authoring {

namespace {

/// A 720p webcam with the usual 65 degree lens sees 3.3 pixels a millimetre at 30 cm. This gives it two and a
/// half to a module.
constexpr double easyModuleMillimetres = 0.75;

constexpr double printerPixelsPerPoint = 300 / 72.0;
constexpr double amplePixelsPerModule = 5;

std::vector<vision::Code> scanPrinted(const Card& card, Rect cut, double pixelsPerPoint)
{
    cv::Mat4b paper(cvCeil(cut.height * pixelsPerPoint), cvCeil(cut.width * pixelsPerPoint),
                    cv::Vec4b::all(255));
    const Surface surface(cairo_image_surface_create_for_data(paper.data, CAIRO_FORMAT_RGB24, paper.cols,
                                                              paper.rows, static_cast<int>(paper.step)));
    PageCanvas canvas(*surface, pixelsPerPoint);
    drawCard(canvas, card, {0, 0, cut.width, cut.height});
    cairo_surface_flush(surface.get());

    cv::Mat1b grey;
    cv::cvtColor(paper, grey, cv::COLOR_BGRA2GRAY);
    const Plane plane{grey.data, static_cast<int>(grey.step)}; // the scanner looks only at brightness
    return vision::Scanner::scanStill({{grey.cols, grey.rows}, plane, plane, plane});
}

} // namespace

ScanCheck proofOf(const Card& card, Rect cut)
{
    const double module = moduleSize(card, cut);
    const auto codes = scanPrinted(card, cut, std::min(printerPixelsPerPoint, amplePixelsPerModule / module));
    const auto own = std::ranges::count(codes, card.code, &vision::Code::text);
    return {own > 0, own < std::ssize(codes),
            std::max(1.0, easyModuleMillimetres * pointsPerMillimetre / module)};
}

} // namespace curio::authoring
