#pragma once

#include "vision/recognise/barcode/blur_fit.h"

namespace curio::vision::barcode {

/// The valid barcode that fits a profile best, whether the show lists it or not.
struct Decoding {
    BlurFit fit;
    std::string text;
    float margin =
        0; ///< by how much the error of the next best valid barcode is greater, as a share of this one's
};

/// Starts from a fit, and moves to a better barcode for as long as there is one.
Decoding bestDecoding(BlurFit fit);

} // namespace curio::vision::barcode
