#include "app/authoring/check/check_show.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "common/overloaded.h"
#include "common/text/text.h"
#include "content/model/settings.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::cli {

namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const content::Media& media, const std::filesystem::path& folder, std::size_t language)
{
    const std::string played = media.file.lexically_relative(folder);
    const bool converted = media.file != folder / media.name;
    Json json{{"play", converted ? played : media.name}};
    if (converted)
        json["original"] = media.name;
    if (media.from > 0s)
        json["from"] = media.from.count();
    if (media.to)
        json["to"] = media.to->count();
    if (media.stillTime)
        json["seconds"] = media.stillTime->count();
    if (media.volume != 1)
        json["volume"] = std::round(media.volume * 10'000) / 100;
    if (!media.captions.empty())
        json["captions"] = media.captions.at(language).lexically_relative(folder);
    return json;
}

/// The fields of its first clip, and lists where it has more.
Json jsonOf(const content::Presentation& shown, const std::filesystem::path& folder, std::size_t language)
{
    Json json = jsonOf(shown.clips.front(), folder, language);
    for (const content::Media& media : shown.clips.size() > 1 ? shown.clips : std::vector<content::Media>())
        json["clips"].push_back(jsonOf(media, folder, language));
    if (shown.narration)
        json["sound"] = shown.narration->name;
    for (const content::Media& media : shown.described)
        json["described"].push_back(jsonOf(media, folder, language));
    return json;
}

Json jsonOf(const content::Item& item, const std::filesystem::path& folder, std::size_t language)
{
    Json json = std::visit(
        Overloaded{[&](const content::Presentation& shown) { return jsonOf(shown, folder, language); },
                   [](const content::LanguageCard& card) { return Json{{"language", card.language}}; },
                   [](const content::GameCard& card) { return Json{{"game", card.game}}; },
                   [](const content::ActivityCard& card) { return Json{{card.kind, card.name}}; },
                   [](content::Command command) { return Json{{"command", nameOf(command)}}; }},
        item.action);
    for (const auto& [key, text] :
         {std::pair{"label", item.label}, {"about", item.about}, {"credit", item.credit}})
        if (!text.empty())
            json[key] = text;
    for (const content::Barcode& barcode : item.barcodes)
        json["barcode"].push_back(barcode.typed);
    for (const content::Reference& reference : item.references)
        json["looks_like"].push_back(reference.name);
    return json;
}

void printJson(const content::Show& show, const Problems& problems)
{
    Json json{{"ok", !anyError(problems)}, {"codes", Json::object()}, {"problems", Json::array()}};
    for (const content::Item& item : show.items)
        json["codes"][item.code] = jsonOf(item, show.mapFile.parent_path(), 0);
    for (std::size_t language = 1; language < show.languages.size(); ++language)
        for (const content::Item& item : show.in(language).items)
            if (json["codes"].contains(item.code))
                json["codes"][item.code]["translations"][show.languages[language]] =
                    jsonOf(item, show.mapFile.parent_path(), language);
    if (show.languages != std::vector<std::string>{"en"})
        json["languages"] = show.languages;
    for (const Problem& problem : problems)
        json["problems"].push_back({{"level", problem.level == Problem::Level::Error ? "error" : "warning"},
                                    {"file", problem.file},
                                    {"line", problem.place.line},
                                    {"column", problem.place.column},
                                    {"message", problem.message}});
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void printForPeople(const content::Show& show, const Problems& problems)
{
    for (const Problem& problem : problems)
        fmt::print("{}\n", printable(problem.describe()));
    const auto errors = std::ranges::count(problems, Problem::Level::Error, &Problem::level);
    const std::size_t warnings = problems.size() - errors;
    fmt::print("{} ready; {}{}.\n", counted(show.items.size(), "code"),
               errors == 0 ? "nothing to mend" : counted(errors, "problem") + " to mend",
               warnings == 0 ? "" : "; " + counted(warnings, "warning"));
}

} // namespace

ExitStatus check(const CheckOptions& options)
{
    auto [show, problems] = authoring::checkShow(options.show, ProgressBar().reporter());
    if (!options.settings.empty())
        content::loadSettings(options.settings, problems);
    options.json ? printJson(show, problems) : printForPeople(show, problems);
    return anyError(problems) ? ExitStatus::BadInput : ExitStatus::Fine;
}

} // namespace curio::cli
