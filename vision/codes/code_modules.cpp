#include "vision/codes/code_modules.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/CharacterSet.h>
#include <ZXing/MultiFormatWriter.h>

namespace curio::vision {

cv::Mat1b codeModules(const std::string& text)
try {
    const ZXing::BitMatrix bits = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                      .setEncoding(ZXing::CharacterSet::UTF8)
                                      .setMargin(0)
                                      .encode(text, 0, 0);
    cv::Mat1b modules(bits.height(), bits.width());
    for (int y = 0; y < modules.rows; ++y)
        for (int x = 0; x < modules.cols; ++x)
            modules(y, x) = bits.get(x, y) ? 255 : 0;
    return modules;
} catch (const std::invalid_argument&) {
    return {};
}

} // namespace curio::vision
