#pragma once

#include <string>
#include <string_view>

namespace curio::content {

/// The text of a YAML file, and how to store it again exactly as it was.
struct SourceText {
    std::string utf8; ///< without the byte-order mark
    std::string charset = "UTF-8";
    bool marked = false; ///< whether it began with a byte-order mark

    /// Detects the encoding as YAML does, by the first bytes. Throws std::invalid_argument if they are not
    /// text.
    static SourceText decode(std::string_view bytes);
    std::string encode() const;
};

} // namespace curio::content
