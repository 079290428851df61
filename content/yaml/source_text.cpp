#include "content/yaml/source_text.h"

#include "common/handle.h"
#include "common/text/text.h"

#include <glib.h>

#include <stdexcept>

namespace curio::content {

namespace {

using namespace std::string_view_literals;

constexpr const char* notText = "the file is not plain text; save it from a text editor, as UTF-8";

const char* charsetOf(std::string_view bytes)
{
    if (bytes.size() >= 2 && (bytes.starts_with("\xfe\xff") || bytes[0] == 0))
        return bytes.starts_with("\0\0"sv) ? "UTF-32BE" : "UTF-16BE";
    if (bytes.size() >= 2 && (bytes.starts_with("\xff\xfe") || bytes[1] == 0))
        return bytes.substr(2).starts_with("\0\0"sv) ? "UTF-32LE" : "UTF-16LE";
    return "UTF-8";
}

std::string recoded(std::string_view bytes, const std::string& from, const std::string& to)
{
    if (from == to) // a stray byte is reported later, by its line
        return std::string(bytes);
    gsize size = 0;
    const Handle<gchar, g_free> result(
        g_convert(bytes.data(), std::ssize(bytes), to.c_str(), from.c_str(), nullptr, &size, nullptr));
    if (!result)
        throw std::invalid_argument(notText);
    return {result.get(), size};
}

} // namespace

SourceText SourceText::decode(std::string_view bytes)
{
    const std::string charset = charsetOf(bytes);
    const std::string whole = recoded(bytes, charset, "UTF-8");
    const std::string_view text = withoutByteOrderMark(whole);
    if (text.find('\0') != std::string_view::npos || text.starts_with("{\\rtf"))
        throw std::invalid_argument(notText);
    return {std::string(text), charset, text.size() != whole.size()};
}

std::string SourceText::encode() const
{
    return recoded((marked ? "\ufeff" : "") + utf8, "UTF-8", charset);
}

} // namespace curio::content
