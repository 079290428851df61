#include "common/image/qr_encoder.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>

#include <algorithm>
#include <stdexcept>

namespace curio {

namespace {

QrModules encodeWith(const std::string& text, int correction)
try {
    // Naming the character set costs room, and ASCII needs no name.
    const bool ascii = std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
    const ZXing::BitMatrix bits =
        ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
            .setEncoding(ascii ? ZXing::CharacterSet::Unknown : ZXing::CharacterSet::UTF8)
            .setEccLevel(correction)
            .setMargin(0)
            .encode(text, 0, 0);
    QrModules modules{bits.width()};
    for (int index = 0; index < modules.side * modules.side; ++index)
        modules.dark.push_back(bits.get(index % modules.side, index / modules.side) ? 255 : 0);
    return modules;
} catch (const std::invalid_argument&) {
    return {};
}

} // namespace

QrModules encodeQr(const std::string& text)
{
    // ZXing's scale runs from 0 to 8.
    constexpr int medium = 3;
    constexpr int quartile = 5;
    constexpr int high = 7;
    QrModules smallest = encodeWith(text, medium);
    for (const int correction : {high, quartile})
        if (QrModules sturdier = encodeWith(text, correction); sturdier.side == smallest.side)
            return sturdier;
    return smallest;
}

} // namespace curio
