// Every text file that people save becomes UTF-8 here.
#pragma once

#include <string>
#include <string_view>

namespace curio {

/// The text of a file, and how to store it again as it was.
struct DecodedText {
    std::string utf8; ///< without the byte-order mark
    std::string charset = "UTF-8";
    bool marked = false; ///< whether it began with a byte-order mark

    /// In UTF-8, if the text no longer fits its charset.
    std::string encode() const;
};

/// ICU names the charset of whatever is not UTF-8. If it takes the bytes for UTF-8 all the same, their stray
/// bytes stay, for the caller to report by line. Throws std::invalid_argument if they are not plain text.
DecodedText decodeText(std::string_view bytes);

} // namespace curio
