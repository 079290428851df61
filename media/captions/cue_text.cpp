#include "media/captions/cue_text.h"

#include <glib.h>
#include <libxml/HTMLparser.h>

#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace curio::media {

namespace {

/// Bounds the search for a closing bracket, so that a line full of opening ones is still read quickly.
constexpr std::size_t maxTagBytes = 120;
constexpr std::size_t maxEntityBytes = 12;

/// The length of the tag that `text` starts with, or 0.
std::size_t tagLength(std::string_view text)
{
    text = text.substr(0, maxTagBytes);
    if (text.starts_with("{\\"))
        return text.find('}') + 1;
    if (text.size() < 3 || text[0] != '<')
        return 0;
    const std::size_t end = text.find_first_of("<>\n", 1);
    if (end == std::string_view::npos || text[end] != '>')
        return 0;
    const bool timestamp = text.find_first_not_of("0123456789:.", 1) == end && text.find(':') < end;
    return g_ascii_isalpha(text[1]) || text[1] == '/' || timestamp ? end + 1 : 0;
}

/// `name` is what stands between "&" and ";".
std::optional<gunichar> entity(std::string_view name)
{
    if (const htmlEntityDesc* named =
            htmlEntityLookup(reinterpret_cast<const xmlChar*>(std::string(name).c_str())))
        return named->value;
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
    gunichar character = 0;
    const auto read = std::from_chars(name.data(), name.data() + name.size(), character, hex ? 16 : 10);
    if (read.ptr != name.data() + name.size() || !g_unichar_validate(character) ||
        g_unichar_iscntrl(character))
        return std::nullopt;
    return character;
}

} // namespace

std::string plainCueText(std::string_view cue)
{
    std::string plain;
    bool inRuby = false;
    while (!cue.empty()) {
        if (const std::size_t length = tagLength(cue)) {
            // Ruby is a reading aid above the text. Within the line, it goes in brackets.
            const bool opensRuby = cue.starts_with("<rt>") || cue.starts_with("<rt.");
            if ((cue.starts_with("</rt>") || cue.starts_with("</ruby>")) && std::exchange(inRuby, false))
                plain += ')';
            if (opensRuby && !std::exchange(inRuby, true))
                plain += '(';
            cue.remove_prefix(length);
            continue;
        }
        const std::size_t end =
            cue[0] == '&' ? cue.substr(0, maxEntityBytes).find(';') : std::string_view::npos;
        if (const auto character =
                end == std::string_view::npos ? std::nullopt : entity(cue.substr(1, end - 1))) {
            std::array<char, 6> utf8{};
            plain.append(utf8.data(), g_unichar_to_utf8(*character, utf8.data()));
            cue.remove_prefix(end + 1);
            continue;
        }
        plain += g_ascii_iscntrl(cue[0]) && cue[0] != '\n' ? ' ' : cue[0];
        cue.remove_prefix(1);
    }
    return plain;
}

} // namespace curio::media
