#include "common/text/text.h"

#include "common/handle.h"

#include <glib.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace curio {

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::string upperCase(std::string_view text)
{
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), [](char letter) { return g_ascii_toupper(letter); });
    return upper;
}

std::string foldedCase(std::string_view text)
{
    using String = Handle<gchar, g_free>;
    const std::string whole(text);
    const String normal(isUtf8(text) ? g_utf8_normalize(whole.c_str(), -1, G_NORMALIZE_NFD) : nullptr);
    return normal ? String(g_utf8_casefold(normal.get(), -1)).get() : whole;
}

bool isUtf8(std::string_view bytes)
{
    return bytes.empty() || g_utf8_validate_len(bytes.data(), bytes.size(), nullptr);
}

std::string_view withoutByteOrderMark(std::string_view utf8)
{
    return utf8.starts_with("\ufeff") ? utf8.substr(3) : utf8;
}

std::size_t characterCount(std::string_view utf8)
{
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string counted(std::size_t count, std::string_view thing)
{
    return std::to_string(count) + " " + std::string(thing) + (count == 1 ? "" : "s");
}

std::string sizeInWords(std::uintmax_t bytes)
{
    const std::uintmax_t megabytes = (bytes + 500'000) / 1'000'000;
    if (megabytes < 1000)
        return std::to_string(megabytes) + " MB";
    const std::uintmax_t tenths = (megabytes + 50) / 100;
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " GB";
}

std::string asSentence(std::string message)
{
    if (message.empty())
        return message;
    message.front() = g_ascii_toupper(message.front());
    return message.ends_with('?') || message.ends_with('.') || message.ends_with(".)") ? message
                                                                                       : message + ".";
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    const auto first = text.find_first_not_of(space);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement)
{
    std::string result;
    for (auto at = text.find(part); !part.empty() && at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::optional<double> parseNumber(std::string_view text)
{
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [reached, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || reached != end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::string printable(std::string_view text)
{
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        // U+0080 to U+009F are controls too, and some terminals obey them.
        const bool wideControl = byte == 0xc2 && i + 1 < text.size() && (text[i + 1] & 0xe0) == 0x80;
        if (wideControl)
            byte = static_cast<unsigned char>(text[++i]);
        if (byte == '\n')
            safe += "\\n";
        else if (wideControl || byte < 0x20 || byte == 0x7f)
            safe += {'\\', 'x', hexDigits[byte >> 4], hexDigits[byte & 15]};
        else
            safe += text[i];
    }
    return safe;
}

} // namespace curio
