#include "content/languages.h"

#include "common/form/suggestion.h"
#include "common/text/language.h"
#include "content/map_tree.h"

#include <fmt/format.h>

#include <algorithm>

namespace curio::content {

namespace {

constexpr std::size_t maxLanguages = 16;

class Localiser {
public:
    Localiser(const std::string& language, const Languages& languages, Form& form)
        : language_(language), languages_(languages), form_(form)
    {}

    void localiseMap(Node& map) const
    {
        for (Node& value : map.children) {
            const std::string key = keyword(value.key);
            if (key == "title" || std::ranges::count(clipRoles, key) > 0)
                localise(value, inQuotes(value.key));
            else if (key == "text" || key == "codes")
                for (Node& entry : value.children)
                    localise(entry, inQuotes(entry.key));
        }
    }

    void localise(Node& value, const std::string& what) const
    {
        if (isByLanguage(value)) {
            for (const Node& entry : value.children)
                if (std::ranges::none_of(
                        languages_, [&](const auto& tag) { return translationIn(value, tag) == &entry; }))
                    form_.warning(entry.keyPlace,
                                  fmt::format("{} is not used, since \"languages\" does not list it or it is "
                                              "given twice; add it there",
                                              inQuotes(entry.key)));
            if (keyword(value.key) != "captions")
                value = chosenFrom(value, what);
        }
        for (Node& child : value.children)
            localise(child, value.kind == Node::Kind::List ? what : inQuotes(child.key) + " of " + what);
    }

private:
    Node chosenFrom(const Node& value, const std::string& what) const
    {
        const Node* entry = translationIn(value, language_);
        if (!entry)
            warnOfMissingTranslation(value.keyPlace, what, language_, form_);
        for (const std::string& other : languages_)
            entry = entry ? entry : translationIn(value, other);
        Node chosen = entry ? *entry : value.children.front();
        chosen.key = value.key;
        chosen.keyPlace = value.keyPlace;
        return chosen;
    }

    const std::string& language_;
    const Languages& languages_;
    Form& form_;
};

} // namespace

Languages readLanguages(const Node& map, Form& form)
{
    Languages languages;
    const Node* listed = childOf(map, "languages");
    for (const Node& name : listed ? Form::oneOrMany(*listed) : std::span<const Node>()) {
        const auto tag = languageNamed(form.text(name).value_or("en"));
        if (!tag)
            form.error(name.place,
                       inQuotes(name.text) + " is not a language; write a list of codes, such as [cy, en]");
        else if (languages.size() == maxLanguages)
            form.error(name.place, fmt::format("a show may have {} languages; remove some", maxLanguages));
        else if (std::ranges::count(languages, *tag) == 0)
            languages.push_back(*tag);
    }
    return languages.empty() ? Languages{"en"} : languages;
}

bool isByLanguage(const Node& value)
{
    return value.kind == Node::Kind::Map && !value.children.empty() &&
           std::ranges::all_of(value.children,
                               [](const Node& entry) { return languageTagOf(entry.key).has_value(); });
}

const Node* translationIn(const Node& value, std::string_view language)
{
    const Node* related = nullptr;
    for (const Node& entry : value.children) {
        const std::string tag = entry.kind == Node::Kind::Blank ? "" : languageTagOf(entry.key).value_or("");
        if (tag == language)
            return &entry;
        if (!related && baseLanguageOf(tag) == baseLanguageOf(language))
            related = &entry;
    }
    return related;
}

Node inLanguage(Node map, const std::string& language, const Languages& languages, Form& form)
{
    Localiser(language, languages, form).localiseMap(map);
    return map;
}

Node valueInLanguage(Node value, const std::string& language, const Languages& languages, Form& form)
{
    Localiser(language, languages, form).localise(value, inQuotes(value.key));
    return value;
}

void warnOfMissingTranslation(Place place, const std::string& what, const std::string& language, Form& form)
{
    form.warning(place,
                 fmt::format("{} has no translation into {} ({}), so another language stands in; add one",
                             what, languageName(language, "en"), language));
}

} // namespace curio::content
