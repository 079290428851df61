#include "content/yaml/typos.h"

#include "common/text/text.h"

#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <optional>

namespace curio::content {

namespace {

namespace said = YAML::ErrorMsg;

constexpr auto nowhere = std::string_view::npos;

bool saysNothing(std::string_view line)
{
    return trimmed(line).empty() || trimmed(line).starts_with('#');
}

/// Where a quote opens a name or a value and does not close on the same line.
std::size_t openQuoteIn(std::string_view line)
{
    const std::size_t colon = line.find(": ");
    for (const std::size_t start :
         {line.find_first_not_of(" -"), colon == nowhere ? nowhere : line.find_first_not_of(' ', colon + 1)})
        if (start != nowhere && (line[start] == '"' || line[start] == '\'') &&
            line.find(line[start], start + 1) == nowhere)
            return start;
    return nowhere;
}

bool goesOnPastItsQuotes(std::string_view value)
{
    const std::size_t close = value.find('"', 1);
    if (!value.starts_with('"') || close == nowhere || value[close - 1] == '\\')
        return false;
    const std::string_view after = trimmed(value.substr(close + 1));
    return !after.empty() && after.find_first_of("#,]}") != 0;
}

/// Where a # stands between [ and ], with no quote mark before it.
std::size_t bareHashInBrackets(std::string_view line)
{
    const std::size_t sign = line.find('#');
    const std::size_t close = line.find(']');
    const bool inBrackets = line.find('[') < sign && sign < close && close != nowhere;
    return inBrackets && sign < line.find_first_of("\"'") ? sign : nowhere;
}

/// A mistake that shows in one line alone.
std::optional<Typo> typoIn(std::string_view line, int number)
{
    const auto at = [&](std::size_t byte, const char* message) {
        return Typo{{number, static_cast<int>(characterCount(line.substr(0, byte))) + 1}, message};
    };
    const std::size_t start = line.find_first_not_of(" \t");
    const std::size_t colon = line.find(':');
    const std::size_t hash = line.find(" #");
    if (line.find('\t') < start)
        return at(line.find('\t'), "this line is indented with a tab; use spaces instead");
    if (const std::size_t space = line.find("\u00a0");
        space == start || (colon != nowhere && space == colon + 1))
        return at(space,
                  "this is a no-break space, as word processors write; replace it with an ordinary space");
    if (const std::size_t quote = openQuoteIn(line); quote != nowhere)
        return at(quote,
                  "this quote mark is never closed; add its partner, and make both straight, not curly");
    if (const std::size_t value = colon == nowhere ? nowhere : line.find_first_not_of(' ', colon + 1);
        value != nowhere) {
        const std::string_view rest = trimmed(line.substr(value));
        if ((rest.starts_with("“") || rest.starts_with("‘") || rest.starts_with("„")) &&
            rest.find(": ") != nowhere)
            return at(value, "curly quotes cannot guard a colon; make both of them straight, like \"these\"");
        if (goesOnPastItsQuotes(rest))
            return at(value,
                      "this value goes on after its closing quote mark; put 'single quotes' round all of it");
    }
    if (const std::size_t sign = bareHashInBrackets(line); sign != nowhere)
        return at(sign, "YAML ignores what follows this #; put the value in \"quotes\"");
    if (colon != nowhere && hash < colon && line[start] != '-' && line[start] != '"' && line[start] != '\'')
        return at(hash + 1, "YAML ignores what follows \" #\"; put the name in \"quotes\"");
    const std::string_view words = trimmed(line.substr(0, hash));
    if (colon < hash && words.find(": ") == nowhere && words.find(":\t") == nowhere &&
        !words.ends_with(':') && !words.starts_with("- "))
        return at(colon, "a space is missing after the colon; write \"name: value\"");
    if (colon == nowhere && line.find("：") != nowhere)
        return at(line.find("："), "this colon is a wide one; use the plain colon \":\" and a space");
    return std::nullopt;
}

/// Nothing for a complaint of our own, which is clear as it is.
const char* inOwnersWords(const std::string& complaint)
{
    if (complaint.starts_with(said::INVALID_ESCAPE) || complaint == said::INVALID_HEX)
        return "a backslash inside \"quotes\" is special; write / instead, or use 'single quotes'";
    if (complaint == said::EOF_IN_SCALAR || complaint == said::DOC_IN_SCALAR)
        return "a quote mark on or before this line is never closed; add its partner";
    if (complaint == said::END_OF_SEQ_FLOW || complaint == said::END_OF_MAP_FLOW ||
        complaint == said::FLOW_END)
        return "a bracket on or before this line has no partner, or a comma is missing; check each [ ] and { "
               "}";
    if (complaint == said::MAP_VALUE)
        return "this line has a colon too many, or is indented wrongly; put a value that holds a colon in "
               "\"quotes\", and line up the indents";
    if (complaint == said::END_OF_MAP || complaint == said::END_OF_SEQ || complaint == said::BLOCK_ENTRY)
        return "this line does not fit with those above it; indent it like its neighbours, and put a value "
               "that starts with a sign in \"quotes\"";
    if (complaint == said::UNKNOWN_TOKEN || complaint.starts_with(said::UNKNOWN_ANCHOR) ||
        complaint == said::ALIAS_NOT_FOUND || complaint == said::ANCHOR_NOT_FOUND ||
        complaint == said::CHAR_IN_BLOCK || complaint == said::MAP_KEY)
        return "a value here starts with a sign that is special in YAML; put it in \"quotes\"";
    return nullptr;
}

} // namespace

Typo typoBehind(const Typo& complaint, std::string_view source)
{
    const char* words = inOwnersWords(complaint.message);
    const auto lines = split(source, '\n');
    const int last = std::min(complaint.place.line, static_cast<int>(lines.size()));
    if (!words && complaint.message != said::TAB_IN_INDENTATION)
        return complaint;

    // Most slips derail the next line that says anything. An open quote runs on for any number of them.
    std::optional<Typo> earliest;
    int toLookAt = 2;
    for (int number = last; number > 0; --number) {
        const std::string_view line = lines[number - 1];
        if (saysNothing(line) || (--toLookAt < 0 && openQuoteIn(line) == nowhere))
            continue;
        if (auto typo = typoIn(line, number))
            earliest = std::move(typo);
    }
    return earliest.value_or(Typo{complaint.place, words ? words : complaint.message});
}

} // namespace curio::content
