// Barcodes as widths of bars and spaces. ZXing alone knows which text a run of widths spells: this knows only
// how each symbology divides into characters.
#pragma once

#include <opencv2/core.hpp>

#include <optional>
#include <string>
#include <vector>

namespace curio::vision::barcode {

/// In half modules, since a wide bar may be two and a half times a narrow one.
using Widths = std::vector<std::uint8_t>;

enum class Symbology { Ean13, Ean8, Code128, Code39, Codabar };

/// One way in which a text may be printed.
struct Symbol {
    Symbology symbology = Symbology::Ean13;
    int wide = 0;                   ///< in half modules, in the symbologies that have only two widths
    std::vector<Widths> characters; ///< guards too. The first starts with a bar, and the last ends with one

    int halfModules() const;
};

std::vector<Symbol> symbolsFor(const std::string& text);

/// Every character that could stand in that place, the present one too.
std::vector<Widths> alternativesAt(const Symbol& symbol, std::size_t place);

/// In black and white, at a pixel a half module, with its quiet zones.
cv::Mat1b rowOf(const Symbol& symbol);

/// Nothing if no reader would accept it, as when its check digit is wrong.
std::optional<std::string> decode(const Symbol& symbol);

struct RowRead {
    std::string text; ///< an EAN-13 or a UPC has 13 digits, and Codabar has no start and stop letters
    int begin = 0;    ///< pixels
    int end = 0;
};

/// The barcodes along one row of black and white pixels, in either direction.
std::vector<RowRead> readRow(const cv::Mat1b& row);

} // namespace curio::vision::barcode
