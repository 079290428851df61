#include "common/text/encoding.h"

#include "common/handle.h"
#include "common/text/text.h"

#include <glib.h>
#include <unicode/ucsdet.h>

#include <stdexcept>

namespace curio {

namespace {

std::string charsetOf(std::string_view bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UCharsetDetector, ucsdet_close> detector(ucsdet_open(&status));
    ucsdet_setText(detector.get(), bytes.data(), static_cast<int>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.get(), &status);
    return match ? ucsdet_getName(match, &status) : "UTF-8";
}

std::optional<std::string> recoded(std::string_view bytes, const std::string& from, const std::string& to)
{
    if (from == to)
        return std::string(bytes);
    gsize size = 0;
    const Handle<gchar, g_free> result(
        g_convert(bytes.data(), std::ssize(bytes), to.c_str(), from.c_str(), nullptr, &size, nullptr));
    return result ? std::optional(std::string(result.get(), size)) : std::nullopt;
}

} // namespace

DecodedText decodeText(std::string_view bytes)
{
    const std::string charset = isUtf8(bytes) ? "UTF-8" : charsetOf(bytes);
    const auto whole = recoded(bytes, charset, "UTF-8");
    const std::string_view text = whole ? withoutByteOrderMark(*whole) : "";
    if (!whole || text.find('\0') != std::string_view::npos || text.starts_with("{\\rtf"))
        throw std::invalid_argument("the file is not plain text; save it from a text editor, as UTF-8");
    return {std::string(text), charset, text.size() != whole->size()};
}

std::string DecodedText::encode() const
{
    const std::string whole = (marked ? "\ufeff" : "") + utf8;
    return recoded(whole, "UTF-8", charset).value_or(whole);
}

} // namespace curio
