#include "activities/hunt/hunt.h"
#include "common/form/suggestion.h"
#include "ui/icons.h"

#include <algorithm>

namespace curio::activities::hunt {

namespace {

constexpr std::size_t maxTargets = 5000;

void addTarget(const Entry& entry, const Node& node, std::vector<Target>& targets)
{
    const std::size_t errorsBefore = entry.form.errorCount();
    Target target;
    const auto readCode = [&](const Node& code) { keep(target.code, entry.itemCode(code)); };
    if (node.kind == Node::Kind::Map)
        entry.form.fields(
            node, {{"code", readCode}, {"clue", [&](const Node& clue) { target.clue = entry.clue(clue); }}});
    else
        readCode(node);
    if (target.code.empty() && entry.form.errorCount() == errorsBefore)
        entry.form.error(node.place, "this names nothing to find; add \"code:\" and an item's code");
    else if (std::ranges::count(targets, target.code, &Target::code) > 0)
        entry.form.error(node.place, inQuotes(target.code) + " is in this hunt twice; remove one");
    else if (!target.code.empty())
        targets.push_back(std::move(target));
}

Starter readHunt(const Entry& entry)
{
    const std::size_t errorsBefore = entry.form.errorCount();
    Rules rules;
    bool findsAll = true;
    const auto readTargets = [&](const Node& node) {
        findsAll =
            keyword(node.text) == "all" && std::ranges::count(entry.items, node.text, &Item::code) == 0;
        if (node.children.size() > maxTargets)
            entry.form.error(node.place, "a hunt may have " + std::to_string(maxTargets) +
                                             " things to find; remove some");
        else if (!findsAll)
            for (const Node& one : Form::oneOrMany(node))
                addTarget(entry, one, rules.targets);
    };
    entry.fields({{"find", readTargets},
                  {"in_order", [&](const Node& node) { keep(rules.inOrder, entry.form.yesOrNo(node)); }},
                  {"remember",
                   [&](const Node& node) {
                       rules.remembersAlways = entry.form.choice(node, {"visit", "always"}) == 1U;
                   }},
                  {"finale", [&](const Node& node) { rules.finale = entry.clip(node); }}});
    for (const Item& item : findsAll ? entry.items : std::span<const Item>())
        rules.targets.push_back({item.code});
    if (rules.targets.empty() && entry.form.errorCount() == errorsBefore)
        entry.form.error(entry.node.keyPlace, "the hunt " + inQuotes(entry.node.key) +
                                                  " has nothing to find; list items' codes under \"find\"");
    return rules.targets.empty() ? Starter() : [rules](const Start& given) { return start(rules, given); };
}

/// A magnifying glass over a star.
void drawGlass(ui::DrawList& list, ui::Rect area, Colour colour)
{
    const double unit = std::min(area.width, area.height);
    const Point lens = area.centre() - Point{0.08, 0.08} * unit;
    list.add(ui::Ring{lens, 0.25 * unit, 0.065 * unit, colour});
    list.add(
        ui::Line{{lens + Point{0.2, 0.2} * unit, lens + Point{0.39, 0.39} * unit}, 0.095 * unit, colour});
    list.add(ui::star(lens, 0.145 * unit, colour));
}

} // namespace

ActivityKind kind()
{
    return {.name = "hunt",
            .mapKey = "hunts",
            .phrases = {{"hunt", "Treasure hunt"},
                        {"hunt_found", "You found it!"},
                        {"hunt_done", "You found them all!"}},
            .read = readHunt,
            .drawEmblem = drawGlass};
}

} // namespace curio::activities::hunt
