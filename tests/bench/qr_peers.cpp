#include "tests/bench/qr_peers.h"

#include "vision/recognise/qr/scanner.h"
#include "vision/recognise/zxing.h"

// ZXing 1.4 has macros of these names, and ZBar classes.
#undef FormatError
#undef UnsupportedError
#include <zbar.h>

namespace curio::bench {

test::TextSet readWithCurio(const cv::Mat1b& grey)
{
    return test::textSetOf(vision::Scanner::scanStill(test::pictureOf(grey)));
}

test::TextSet readWithZxing(const cv::Mat1b& grey)
{
    const ZXing::ImageView image(grey.data, grey.cols, grey.rows, ZXing::ImageFormat::Lum);
    test::TextSet texts;
    for (const auto& found : ZXing::ReadBarcodes(image, vision::readerOptions(ZXing::BarcodeFormat::QRCode)))
        texts.insert(found.text());
    return texts;
}

test::TextSet readWithZbar(const cv::Mat1b& grey)
{
    zbar::ImageScanner scanner;
    scanner.set_config(zbar::ZBAR_NONE, zbar::ZBAR_CFG_ENABLE, 0);
    scanner.set_config(zbar::ZBAR_QRCODE, zbar::ZBAR_CFG_ENABLE, 1);
    zbar::Image image(grey.cols, grey.rows, "Y800", grey.data, grey.total());
    scanner.scan(image);
    test::TextSet texts;
    for (auto symbol = image.symbol_begin(); symbol != image.symbol_end(); ++symbol)
        texts.insert(symbol->get_data());
    return texts;
}

} // namespace curio::bench
