#include "app/authoring/generate/naming.h"

#include "common/handle.h"
#include "common/text/gtin.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "content/map_tree.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace curio::authoring {

namespace {

using GlibText = Handle<gchar, g_free>;

/// People number files to put them in order: `03 moon`. A year is no such number, nor is `3 bears`.
std::string_view withoutOrderNumber(std::string_view name)
{
    const std::size_t digits = name.find_first_not_of("0123456789");
    const std::size_t words = name.find_first_not_of(" _-.", std::min(digits, name.size()));
    const bool numbered = digits > 0 && digits <= 3 && words > digits && words != std::string_view::npos &&
                          !g_ascii_isdigit(name[words]);
    return numbered && (name[0] == '0' || words - digits > 1) ? name.substr(words) : name;
}

} // namespace

Role roleOf(const std::filesystem::path& file)
{
    const std::string name = lowerCase(trimmed(file.stem().string()));
    if (name == "intro")
        return Role::Intro;
    if (name == "unknown")
        return Role::Unknown;
    if (name == "finale")
        return Role::Finale;
    if (name == "logo" && content::mediaKindOf(file) == content::MediaKind::Picture)
        return Role::Logo;
    return name.starts_with("idle") ? Role::Idle : Role::Item;
}

std::string labelFor(const std::string& name)
{
    const GlibText valid(g_utf8_make_valid(name.c_str(), -1));
    const GlibText composed(g_utf8_normalize(valid.get(), -1, G_NORMALIZE_NFC));
    const std::string_view words = withoutOrderNumber(composed.get());

    // In a name that has spaces a hyphen is meant as one, and so it is between digits.
    const bool spaced = words.find_first_of(" _") != std::string_view::npos;
    std::string label;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool inNumber =
            i > 0 && i + 1 < words.size() && g_ascii_isdigit(words[i - 1]) && g_ascii_isdigit(words[i + 1]);
        const bool gap = words[i] == ' ' || words[i] == '_' || g_ascii_iscntrl(words[i]) ||
                         (words[i] == '-' && !spaced && !inNumber);
        if (!gap || !label.ends_with(' '))
            label += gap ? ' ' : words[i];
    }
    label = std::string(trimmed(label));
    if (label.empty())
        return trimmed(composed.get()).empty() ? "?" : composed.get();

    std::array<char, 6> capital{};
    const int length = g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(label.c_str())), capital.data());
    return std::string(capital.data(), length) + g_utf8_offset_to_pointer(label.c_str(), 1);
}

std::pair<std::optional<std::string>, std::string> splitIsbn(const std::string& name)
{
    constexpr const char* separators = " _-()[],";
    constexpr std::size_t longestIsbn = 26;
    const auto isGap = [&](std::size_t at) { return at >= name.size() || std::strchr(separators, name[at]); };
    for (std::size_t begin = 0; begin < name.size(); ++begin)
        for (std::size_t end = std::min(name.size(), begin + longestIsbn); end > begin; --end) {
            const bool isWord =
                !isGap(begin) && !isGap(end - 1) && (begin == 0 || isGap(begin - 1)) && isGap(end);
            const std::string word = isWord ? name.substr(begin, end - begin) : "";
            // Ten digits inside a name are a date or a camera's count more often than an ISBN, and one in
            // eleven of those has the check digit. Neither starts with 0, as most English books' ISBNs do.
            const bool couldBe =
                begin == 0 || (word.starts_with('0') && word.find_first_of(" _") == std::string::npos) ||
                bareNumberOf(word).value_or("").size() == 13 || lowerCase(word).starts_with("isbn");
            const bool isDate = word.starts_with("20") && word.size() > 4 && !g_ascii_isdigit(word[4]);
            if (const auto isbn = isWord && couldBe && !isDate ? isbnOf(word) : std::nullopt) {
                const std::string rest =
                    replaced(replaced(name.substr(0, begin) + name.substr(end), "()", ""), "[]", "");
                const std::size_t first = rest.find_first_not_of(" _-,");
                return {isbn, first == std::string::npos
                                  ? name
                                  : rest.substr(first, rest.find_last_not_of(" _-,") + 1 - first)};
            }
        }
    return {std::nullopt, name};
}

std::string matchingFormOf(std::string_view name)
{
    std::string form;
    for (const char letter : replaced(replaced(replaced(foldedCase(name), "’", ""), "'", ""), "\u00a0", " "))
        if (g_ascii_isalnum(letter) || static_cast<unsigned char>(letter) > 127)
            form += letter;
        else if (!form.ends_with(' '))
            form += ' ';
    return std::string(trimmed(form));
}

std::string codeFor(const std::filesystem::path& file, std::size_t extra)
{
    constexpr std::size_t hintLetters = 4;
    constexpr std::size_t hashLetters = 5;
    std::string hint;
    for (const char letter : foldedCase(file.stem().string()))
        if (hint.size() < hintLetters && g_ascii_isalpha(letter))
            hint += g_ascii_toupper(letter);
    std::string code = (hint.empty() ? "ITEM" : hint) + "-";

    const GlibText digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, foldedCase(file.string()).c_str(), -1));
    const std::string_view hex = digest.get();
    for (std::size_t i = 0; i < hashLetters + extra; ++i) {
        const int byte = 16 * g_ascii_xdigit_value(hex[2 * i % hex.size()]) +
                         g_ascii_xdigit_value(hex[(2 * i + 1) % hex.size()]);
        code += content::codeAlphabet[byte % content::codeAlphabet.size()];
    }
    return code;
}

} // namespace curio::authoring
