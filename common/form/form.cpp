#include "common/form/form.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace curio {

namespace {

constexpr Seconds longestTime = 100h;

std::string cureForKey(const Node& entry, const std::vector<std::string>& names)
{
    const std::string& key = entry.key;
    for (const auto& [guess, name] :
         {std::pair{"isbn", "barcode"}, {"cover", "looks_like"}, {"quiz", "quizzes"}})
        if (keyword(key) == guess && std::ranges::count(names, name) > 0)
            return "did you mean " + inQuotes(name) + "?";
    if (key.find(':') != std::string::npos)
        return "put a space after the colon";
    if (key.starts_with("\u00a0"))
        return "it is indented with no-break spaces, as word processors write; use ordinary spaces";
    if (entry.kind == Node::Kind::Blank && key.find(' ') != std::string::npos && !nearestWord(key, names))
        return "if it belongs to the text before it, put all that text in \"quotes\"";
    if (!nearestWord(key, names))
        return "indent it like its neighbours, or " + suggestionFor(key, names);
    return suggestionFor(key, names);
}

std::string shortNumber(double number)
{
    std::string text = std::to_string(number);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::optional<Seconds> parseTime(std::string_view text)
{
    const auto parts = split(text, ':');
    if (parts.size() > 3)
        return std::nullopt;
    double seconds = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto part = parseNumber(trimmed(parts[i]));
        const bool last = i + 1 == parts.size();
        if (!part || std::signbit(*part) || (i > 0 && *part >= 60) || (!last && *part != std::floor(*part)))
            return std::nullopt;
        seconds = seconds * 60 + *part;
    }
    return Seconds(seconds) <= longestTime ? std::optional(Seconds(seconds)) : std::nullopt;
}

} // namespace

std::string keyword(std::string_view typed)
{
    std::string word = lowerCase(trimmed(typed));
    std::ranges::replace(word, '-', '_');
    std::ranges::replace(word, ' ', '_');
    return word;
}

std::optional<Seconds> asMinutesAndSeconds(std::string_view typed)
{
    const auto parts = split(trimmed(typed), '.');
    if (parts.size() != 2 || parts[1].size() != 2 || parts[0].size() > 2 || parts[0].ends_with(':'))
        return std::nullopt;
    return parseTime(replaced(typed, ".", ":"));
}

void Form::error(Place place, std::string message)
{
    ++errorCount_;
    problems_.push_back({Problem::Level::Error, file_, place, std::move(message)});
}

void Form::warning(Place place, std::string message)
{
    problems_.push_back({Problem::Level::Warning, file_, place, std::move(message)});
}

std::nullopt_t Form::refuse(const Node& node, const std::string& cure)
{
    error(node.place, inQuotes(node.key) + " cannot be " + inQuotes(node.text) + "; " + cure);
    return std::nullopt;
}

void Form::fields(const Node& map, const std::vector<Field>& fields)
{
    std::vector<std::string> names;
    names.reserve(fields.size());
    for (const Field& field : fields)
        names.push_back(field.name);

    std::map<std::string, int> firstLines;
    for (const Node& entry : entries(map)) {
        const auto field = std::ranges::find(fields, keyword(entry.key), &Field::name);
        if (field == fields.end()) {
            error(entry.keyPlace,
                  "there is no key " + inQuotes(entry.key) + " here; " + cureForKey(entry, names));
        } else if (const auto [first, fresh] = firstLines.emplace(field->name, entry.keyPlace.line); !fresh) {
            error(entry.keyPlace, inQuotes(entry.key) + " is already given on line " +
                                      std::to_string(first->second) +
                                      (entry.kind == Node::Kind::Text
                                           ? "; remove one of the two"
                                           : "; move what you need from here to there, and remove this one"));
        } else {
            field->read(entry);
        }
    }
}

std::span<const Node> Form::entries(const Node& map)
{
    if (map.kind == Node::Kind::Map || map.kind == Node::Kind::Blank)
        return map.children;
    const std::string subject = map.key.empty() ? "the file" : inQuotes(map.key);
    const char* cure = map.kind == Node::Kind::List ? "remove the dashes or square brackets"
                       : map.cutOff.empty()         ? "put a space after each colon"
                                                    : "put a name that holds \" #\" in \"quotes\"";
    error(map.place, subject + " must hold lines like \"name: value\"; " + cure);
    return {};
}

std::span<const Node> Form::oneOrMany(const Node& node)
{
    return node.kind == Node::Kind::List ? std::span<const Node>(node.children) : std::span(&node, 1);
}

std::optional<std::string> Form::text(const Node& node)
{
    if (node.kind == Node::Kind::Text && !trimmed(node.text).empty())
        return node.text;
    if (node.kind == Node::Kind::List || node.kind == Node::Kind::Map)
        error(node.place,
              inQuotes(node.key) + " takes one value; put it in \"quotes\" if it holds a colon or brackets");
    else if (node.kind == Node::Kind::Blank && node.key.find(':') != std::string::npos)
        error(node.keyPlace,
              inQuotes(node.key) + " has no value; put a space after the colon, then the value");
    else
        error(node.keyPlace, inQuotes(node.key) + " is blank; give it a value (in \"quotes\" if it starts "
                                                  "with #, ! or & or is the word null), or remove the line");
    return std::nullopt;
}

std::optional<std::string> Form::wording(const Node& node)
{
    if (!node.cutOff.empty())
        warning(node.place, "YAML ignores what follows \" #\", so write it in quotes: " +
                                inQuotes(node.text + node.cutOff));
    return text(node);
}

std::optional<double> Form::number(const Node& node, double least, double most)
{
    if (!text(node))
        return std::nullopt;
    const auto value = parseNumber(trimmed(node.text));
    if (!value || *value < least || *value > most)
        return refuse(node, "use a number from " + shortNumber(least) + " to " + shortNumber(most));
    return value;
}

std::optional<int> Form::wholeNumber(const Node& node, int least, int most)
{
    const auto value = number(node, least, most);
    if (value && *value != std::floor(*value))
        return refuse(node, "use a whole number");
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<double> Form::percent(const Node& node, double most)
{
    Node bare = node;
    if (bare.text.size() > 1 && bare.text.ends_with('%'))
        bare.text.pop_back();
    const auto value = number(bare, 0, most);
    if (!value)
        return std::nullopt;
    if (*value == 0 || *value > most / 100 || bare.text != node.text)
        return *value / 100;
    const bool fraction = node.text.find('.') != std::string::npos; // nobody means 0.8 percent
    const std::string percent = shortNumber(100 * *value);
    warning(node.place, inQuotes(node.key) + " is in percent, so " + node.text + " is all but silent" +
                            (fraction ? "; it is taken for " + percent + ", so write that"
                                      : "; did you mean " + percent + "?"));
    return fraction ? *value : *value / 100;
}

std::optional<Seconds> Form::time(const Node& node)
{
    if (!text(node))
        return std::nullopt;
    const auto value = parseTime(node.text);
    return value ? value : refuse(node, "use seconds (65 or 65.5), m:ss (1:05) or h:mm:ss (1:02:03)");
}

void Form::warnOfMinutes(const Node& node)
{
    const std::string typed(trimmed(node.text));
    warning(node.place, inQuotes(node.key) + " is " + typed + " seconds; for minutes and seconds write " +
                            replaced(typed, ".", ":") + ", with a colon");
}

std::optional<Seconds> Form::duration(const Node& node)
{
    if (asMinutesAndSeconds(node.text) && trimmed(node.text).ends_with('0'))
        warnOfMinutes(node);
    return time(node);
}

std::optional<Colour> Form::colour(const Node& node)
{
    if (!text(node))
        return std::nullopt;
    const auto value = parseColour(node.text);
    return value ? value : refuse(node, "use \"#rrggbb\" in quotes, or one of: " + colourNames());
}

std::optional<bool> Form::yesOrNo(const Node& node)
{
    const auto index = choice(node, {"yes", "no", "true", "false", "on", "off"});
    return index ? std::optional(*index % 2 == 0) : std::nullopt;
}

std::optional<std::size_t> Form::choice(const Node& node, const std::vector<std::string>& words)
{
    if (!text(node))
        return std::nullopt;
    const auto word = std::ranges::find(words, keyword(node.text), keyword);
    if (word == words.end())
        return refuse(node, suggestionFor(node.text, words));
    return word - words.begin();
}

} // namespace curio
