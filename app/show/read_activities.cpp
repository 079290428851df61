#include "app/show/read_activities.h"

#include "activities/catalogue.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "content/map_tree.h"
#include "content/value_reader.h"

#include <algorithm>

namespace curio::show {

namespace {

using activities::ClipId;
using content::MediaKind;

class ActivityReader {
public:
    ActivityReader(content::Show& show, Form& form) : form_(form), values_(show, form)
    {
        for (const content::Item& item : show.items)
            if (item.presentation()) {
                items_.push_back({item.code, item.label, item.hasPicture()});
                codes_.insert(item.code);
            }
    }

    LoadedActivity read(const activities::ActivityKind& kind, const Node& node)
    {
        LoadedActivity activity{kind, node.key};
        const auto fields = [&](std::vector<Form::Field> own) {
            own.insert(own.begin(),
                       {"label", [&](const Node& value) { activity.label = values_.wording(value); }});
            form_.fields(node, own);
        };
        activity.start = kind.read(
            {form_, node, items_, fields, std::bind_front(&ActivityReader::itemCode, this),
             std::bind_front(&ActivityReader::clip, this), std::bind_front(&ActivityReader::clue, this)});
        return activity;
    }

private:
    std::optional<std::string> itemCode(const Node& node)
    {
        std::optional<std::string> code = form_.text(node);
        if (!code || codes_.contains(*code))
            return code;
        const auto labelled = std::ranges::find(items_, *code, &activities::Item::label);
        const auto near =
            labelled != items_.end() ? labelled->code : nearestWord(*code, {codes_.begin(), codes_.end()});
        form_.error(node.place,
                    inQuotes(*code) + " is not the code of an item that plays; " +
                        (near ? "did you mean " + inQuotes(*near) + "?" : "use one from under \"codes\""));
        return std::nullopt;
    }

    std::optional<ClipId> clip(const Node& node)
    {
        const auto place = values_.clip(node);
        return place ? std::optional(ClipId{*place}) : std::nullopt;
    }

    activities::Clue clue(const Node& node)
    {
        activities::Clue clue;
        const std::vector<Form::Field> fields{
            {"text", [&](const Node& value) { clue.text = values_.wording(value); }},
            {"picture", [&](const Node& value) { clue.picture = clip(value); }},
            {"sound", [&](const Node& value) { clue.sound = clip(value); }}};
        const MediaKind kind = content::mediaKindOf(content::playedBy(node));
        if (node.kind == Node::Kind::Map && !content::isByLanguage(node))
            form_.fields(node, fields);
        else
            fields[kind == MediaKind::None ? 0 : kind == MediaKind::Sound ? 2 : 1].read(node);
        return clue;
    }

    Form& form_;
    content::ValueReader values_;
    std::vector<activities::Item> items_;
    std::set<std::string> codes_;
};

void settleCards(content::Show& show, std::size_t language, const std::vector<LoadedActivity>& activities,
                 Form& form)
{
    std::set<std::string> withCard;
    std::erase_if(show.items, [&](content::Item& item) {
        const auto* card = std::get_if<content::ActivityCard>(&item.action);
        const auto activity =
            card ? std::ranges::find(activities, *card, &LoadedActivity::card) : activities.end();
        if (activity != activities.end()) {
            withCard.insert(activity->key());
            item.label =
                item.label.empty() && !activity->label.empty() ? activity->label[language] : item.label;
        } else if (card && std::ranges::count(show.activities, *card, &content::ActivityEntry::card) == 0) {
            std::vector<std::string> names;
            for (const LoadedActivity& other : activities)
                if (other.kind.name == card->kind)
                    names.push_back(other.name);
            form.error(item.place, "there is no " + card->kind + " called " + inQuotes(card->name) + "; " +
                                       (names.empty() ? "add it to the map, or remove this card"
                                                      : suggestionFor(card->name, names)));
        }
        return card && activity == activities.end();
    });
    for (const LoadedActivity& activity : activities)
        if (const std::string code = upperCase(activity.kind.name + "-" + activity.name);
            !withCard.contains(activity.key()) &&
            std::ranges::count(show.items, code, &content::Item::code) == 0)
            show.items.push_back({.code = code,
                                  .label = activity.label.empty() ? "" : activity.label[language],
                                  .action = activity.card()});
}

} // namespace

std::vector<LoadedActivity> readActivities(content::Show& show, Form& form)
{
    const std::vector<activities::ActivityKind> kinds = activities::catalogue();
    std::vector<LoadedActivity> playable;
    ActivityReader reader(show, form);
    for (const auto& [card, node] : show.activities)
        if (LoadedActivity activity =
                reader.read(*std::ranges::find(kinds, card.kind, &activities::ActivityKind::name), node);
            activity.start)
            playable.push_back(std::move(activity));
    settleCards(show, 0, playable, form);
    for (std::size_t language = 1; language < show.languages.size(); ++language)
        settleCards(show.translations[language - 1], language, playable, form);
    return playable;
}

} // namespace curio::show
