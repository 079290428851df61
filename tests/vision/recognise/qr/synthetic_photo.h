// Draws photos of QR codes under degradations, for the scanner's tests and its benchmark.
#pragma once

#include "common/image/picture.h"

#include <opencv2/core.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace curio::test {

/// A code, and how it is printed, held and lit. Positions on it run from -0.5 to 0.5.
struct PrintedCode {
    std::string text = "FOSSIL";
    int correction = 1; ///< 0 to 3, for L, M, Q and H

    bool inverted = false;
    bool mirrored = false;
    bool dotted = false;  ///< round modules and finders
    double spread = 0;    ///< modules that the ink has run
    double quietZone = 3; ///< modules
    double logo = 0;      ///< its side, in code sides
    int scratches = 0;
    int lostFinder = -1;   ///< 0 to 2, covered by a thumb
    bool onScreen = false; ///< shown on a screen whose pixels the camera half resolves

    cv::Point2d centre{0.5, 0.5}; ///< in picture sides
    double moduleSize = 5;        ///< pixels a module, when face on
    double turn = 0.3;            ///< radians
    double tilt = 0;              ///< radians
    double tiltAxis = 0;
    double wrap = 0;   ///< radians of a cylinder that the code covers
    double crease = 0; ///< modules

    double glare = 0; ///< its radius, in code sides
    cv::Point2d glareAt{0.1, 0.1};
    double shadow = 0; ///< the share of light that one side loses
};

struct Exposure {
    cv::Size size{640, 480};
    double blur = 0.6; ///< pixels, as a standard deviation
    double shake = 0;  ///< pixels
    double light = 1;
    double noise = 2; ///< grey levels
};

/// The codes in front of a cluttered wall. The seed picks the wall, the noise, the creases and the scratches.
cv::Mat1b photograph(const std::vector<PrintedCode>& codes, const Exposure& exposure, int seed);

cv::Mat1f clutteredWall(cv::Size size, cv::RNG& random);

/// Blur, shake, light and noise alone.
cv::Mat1b exposed(const cv::Mat1f& scene, const Exposure& exposure, cv::RNG& random);

/// Borrows the pixels.
Picture pictureOf(const cv::Mat1b& grey);

/// As ZXing encodes it: 1 for ink and -1 for paper. `correction` is as in PrintedCode.
cv::Mat1f encodeModules(const std::string& text, int correction);

std::string randomText(int length, cv::RNG& random);

struct PhotoSetup {
    std::vector<PrintedCode> codes;
    Exposure exposure;
};

/// One way in which a code is hard to read. `apply` adds it to a setup of one ordinary code, with a severity
/// from 0 to 1.
struct Degradation {
    std::string_view name;
    std::function<void(PhotoSetup& setup, PrintedCode& code, double severity, cv::RNG& random)> apply;

    PhotoSetup randomSetup(double severity, int seed) const;
};

std::vector<Degradation> degradations();

} // namespace curio::test
