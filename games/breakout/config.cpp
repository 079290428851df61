#include "games/breakout/config.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <algorithm>

namespace curio::games::breakout {

namespace {

constexpr std::size_t maxLevels = 9;

/// A row as owners draw it: `.`, `-`, `_` or a space for a gap; a digit for a colour; any letter or sign for
/// a brick in the row's own colour. A short row is centred.
std::optional<std::string> readRow(std::string_view typed, int rowIndex, Place place, Form& form)
{
    std::string row;
    for (const char cell : typed) {
        if ((cell & 0xc0) == 0x80) // the rest of a UTF-8 character, such as a block sign
            continue;
        const bool gap = std::string_view(".-_ 0").find(cell) != std::string_view::npos;
        row += gap ? '.' : cell >= '1' && cell <= '9' ? cell : static_cast<char>('1' + rowIndex % 9);
    }
    if (row.size() > bricksPerRow) {
        form.error(place, "the row " + inQuotes(typed) + " has " + std::to_string(row.size()) +
                              " characters; a row holds at most 12");
        return std::nullopt;
    }
    row.insert(0, (bricksPerRow - row.size()) / 2, '.');
    row.resize(bricksPerRow, '.');
    return row;
}

/// A level is a list of rows, or one block of text with a row on each line.
std::optional<Level> readLevel(const Node& node, Form& form)
{
    const std::size_t errorsBefore = form.errorCount();
    Level level;
    for (const Node& part : Form::oneOrMany(node)) {
        std::string text = form.text(part).value_or("");
        text.erase(text.find_last_not_of("\r\n") + 1);
        for (const std::string_view typed : split(text, '\n'))
            if (auto row = readRow(typed, static_cast<int>(level.size()), part.place, form))
                level.push_back(std::move(*row));
    }
    const auto hasBrick = [](const std::string& row) {
        return row.find_first_not_of('.') != std::string::npos;
    };
    if (level.size() > maxRows)
        form.error(node.place, "this level has " + std::to_string(level.size()) + " rows; use at most 10");
    else if (form.errorCount() == errorsBefore && std::ranges::none_of(level, hasBrick))
        form.error(node.place, "this level has no bricks; draw them with X or a digit, and gaps with a dot");
    return form.errorCount() == errorsBefore ? std::optional(level) : std::nullopt;
}

/// The valid items of a list, or nothing if there are none.
template <typename Item>
std::optional<std::vector<Item>> readEach(const Node& list, Form& form, const auto& readItem)
{
    if (Form::oneOrMany(list).empty())
        form.error(list.place, inQuotes(list.key) + " is empty; fill it, or remove the line");
    std::vector<Item> items;
    for (const Node& node : Form::oneOrMany(list))
        if (auto item = readItem(node))
            items.push_back(std::move(*item));
    return items.empty() ? std::nullopt : std::optional(items);
}

} // namespace

Tuning tuningFor(Difficulty difficulty)
{
    switch (difficulty) {
    case Difficulty::Kids:
        return {.paddleFraction = 0.33, .startSpeed = 0.58, .topSpeed = 0.74, .bonusChance = 0.26};
    case Difficulty::Hard:
        return {.paddleFraction = 0.16, .startSpeed = 0.85, .topSpeed = 1.2, .bonusChance = 0.14};
    default:
        return {.paddleFraction = 0.225, .startSpeed = 0.7, .topSpeed = 0.98, .bonusChance = 0.2};
    }
}

std::vector<std::string> difficultyNames()
{
    return {"kids", "normal", "hard"};
}

std::vector<Level> standardLevels()
{
    return {
        {
            "111111111111",
            "222222222222",
            "444444444444",
        },
        {
            ".7.7....7.7.",
            "7777.55.7777",
            ".11.5555.11.",
            ".....66.....",
        },
        {
            "..2..22..2..",
            "..22.22.22..",
            "..14122141..",
        },
    };
}

Board boardFor(const Config& config)
{
    const std::string difficulty =
        config.difficulty ? difficultyNames()[static_cast<std::size_t>(*config.difficulty)] : "adaptive";
    return {"breakout", config.quick ? difficulty + Board::phraseSeparator + "quick" : difficulty};
}

Config readConfig(const Options& options)
{
    Form& form = options.form;
    Config config;
    const auto level = [&](const Node& node) { return readLevel(node, form); };
    const auto colour = [&](const Node& node) { return form.colour(node); };
    const auto levels = [&](const Node& node) {
        if (Form::oneOrMany(node).size() > maxLevels)
            form.error(node.place, "there are too many levels; use at most 9");
        else
            keep(config.levels, readEach<Level>(node, form, level));
        const auto isBareRow = [](const Node& one) {
            return one.kind == Node::Kind::Text && trimmed(one.text).find('\n') == std::string::npos;
        };
        if (node.children.size() > 1 && std::ranges::all_of(node.children, isBareRow))
            form.warning(
                node.place,
                "each of these rows is a level of its own; to make one level of them, write - [ROW, ROW]");
    };
    options.read(
        {{"lives", [&](const Node& node) { keep(config.lives, form.wholeNumber(node, 1, maxLives)); }},
         {"difficulty",
          [&](const Node& node) { config.difficulty = form.choiceOf<Difficulty>(node, difficultyNames()); }},
         {"levels", levels},
         {"quick", [&](const Node& node) { keep(config.quick, form.yesOrNo(node)); }},
         {"bonuses", [&](const Node& node) { keep(config.bonuses, form.yesOrNo(node)); }},
         {"colours", [&](const Node& node) { keep(config.colours, readEach<Colour>(node, form, colour)); }}});
    return config;
}

} // namespace curio::games::breakout
