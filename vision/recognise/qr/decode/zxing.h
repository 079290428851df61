// Hides the differences between ZXing 1.4 (Debian 12) and 2.3 (Debian 13).
#pragma once

#include <ZXing/ReadBarcode.h>

namespace curio::vision {

/// QR codes only, dark on light, with their text as it was written.
inline auto qrReaderOptions()
{
#if __has_include(<ZXing/ReaderOptions.h>)
    ZXing::ReaderOptions options;
    options.setTryInvert(false);
    options.setTextMode(ZXing::TextMode::Plain);
#else
    ZXing::DecodeHints options;
#endif
    options.setFormats(ZXing::BarcodeFormat::QRCode);
    return options;
}

} // namespace curio::vision
