// The numbers under retail barcodes: EAN-8, EAN-13, UPC and ISBN.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace curio {

bool isAllDigits(std::string_view text);

/// Whether the last of 8, 12 or 13 digits is the check digit of the others.
bool hasGtinCheckDigit(std::string_view digits);

/// The 13 digits of the barcode on a book, from nine digits and their check character.
std::optional<std::string> eanOfIsbn10(std::string_view isbn);

/// The 13 digits that the 8 of a UPC-E stand for.
std::optional<std::string> eanOfUpcE(std::string_view digits);

/// A number as people write it, less "ISBN", hyphens, spaces and the add-on that follows a book's: digits,
/// and perhaps a final X. Nothing for any other text.
std::optional<std::string> bareNumberOf(std::string_view typed);

/// Whether it is plainly meant as one, be its check digit right or not.
bool isWrittenAsIsbn(std::string_view typed);

/// As 13 digits, if it is an ISBN of either length with the right check digit.
std::optional<std::string> isbnOf(std::string_view typed);

} // namespace curio
