// Draws covers and barcodes in a visitor's hand, for the recognisers' tests and their benchmark.
#pragma once

#include "tests/vision/recognise/qr/synthetic_photo.h"

#include <ZXing/BarcodeFormat.h>

#include <filesystem>

namespace curio::test {

/// A different cover for each seed: a title, a picture of overlapping shapes, and small print.
cv::Mat1b drawnCover(int seed);

/// The cover with the banner that a publisher puts on many, over its top quarter.
cv::Mat1b withBanner(const cv::Mat1b& cover);

/// The cover with a library's sticker, over a fifteenth of it.
cv::Mat1b withSticker(const cv::Mat1b& cover);

/// One of a series, all alike but for the title and the author.
cv::Mat1b seriesCover(int seed);

void saveReference(const cv::Mat1b& cover, const std::filesystem::path& jpeg);

constexpr int labelPixelsPerModule = 4;

/// The barcode with its digits and quiet zones, on a label on the back of a book.
cv::Mat1b barcodeLabel(const std::string& text, ZXing::BarcodeFormat format);

/// ISBNs from a few publishers, with neighbouring numbers among them.
std::vector<std::string> randomIsbns(std::size_t count, cv::RNG& random);

/// A valid ISBN that differs in one digit and the check digit.
std::string neighbourOf(const std::string& isbn, cv::RNG& random);

struct Hold {
    cv::Point2d centre{0.5, 0.5}; ///< in picture sides
    double scale = 1;             ///< picture pixels for each of the thing's, when face on
    double turn = 0;              ///< radians
    double tilt = 0;              ///< radians
    double tiltAxis = 0;
    double glare = 0; ///< its radius, as a share of the thing's height
    cv::Point2d glareAt{0.3, 0.3};
    int fingers = 0;

    /// Anywhere near the middle, at any turn, and tilted by up to `maxTilt`.
    static Hold random(double scale, double maxTilt, cv::RNG& random);
};

/// Draws the thing over the scene, as a webcam with a 70 degree view sees it.
void drawHeld(cv::Mat1f& scene, const cv::Mat1b& thing, const Hold& hold);

/// A cover a third of the frame tall, with blur, tilt, and perhaps glare and fingers, in a cluttered 720p
/// room.
cv::Mat1b coverScene(const cv::Mat1b& cover, int seed);

/// Frames of a book held at that distance, in a 720p room. The hand trembles from one to the next. `lensBlur`
/// is in pixels, where the focus is best: about 0.6 for a good webcam, and 1.2 for a poor one.
std::vector<cv::Mat1b> barcodeScene(const cv::Mat1b& label, double centimetres, double lensBlur, int frames,
                                    int seed);

} // namespace curio::test
