#include "app/sticks/make_ready.h"

#include "app/authoring/check_show.h"
#include "app/authoring/convert_show.h"
#include "app/authoring/make_map.h"
#include "app/authoring/write_cards.h"
#include "app/runtime/load_programme.h"
#include "common/file_bytes.h"
#include "common/overloaded.h"
#include "content/load_show.h"
#include "content/yaml_file.h"

#include <algorithm>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

/// Heads a map that the box has made. An owner's own map may leave files out on purpose, so it never grows.
constexpr std::string_view growingMark = "# The box adds new files in this folder to the show by itself.";

constexpr int mostCardsMegabytes = 500;

authoring::Work workOn(std::string doing, const ImportOptions& options)
{
    return {[doing = std::move(doing), &options](double share, const std::string& subject) {
                options.progress(doing + " " + subject, share);
            },
            options.stop};
}

/// Leaves out what has been said already: each step reads the map anew.
void addProblems(const Problems& found, Imported& result)
{
    for (const Problem& problem : found)
        if (std::ranges::count(result.problems, problem.describe(), &Problem::describe) == 0)
            result.problems.push_back(problem);
}

void completeMap(const fs::path& copy, const ImportOptions& options, Imported& result)
{
    const fs::path mapFile = content::mapFileOf(copy);
    const auto map = [&] { return readBytes(mapFile, content::mostYamlMegabytes); };
    Problems ignored;
    const bool brought = exists(mapFile);
    result.broughtMadeMap = brought && !runtime::loadProgramme(copy, ignored).unreadable &&
                            map().find(growingMark) != std::string::npos;
    if (brought && !result.broughtMadeMap)
        return;
    const content::Show old = runtime::loadProgramme(options.show, ignored).show;
    addProblems(authoring::makeMap(copy, {.title = "Curio", .earlier = old.items}).problems, result);
    if (!brought) {
        result.madeMap = std::string(growingMark) + "\n" + map();
        writeBytes(mapFile, *result.madeMap);
    }
}

void drawCards(const fs::path& copy, const ImportOptions& options, Imported& result)
{
    const fs::path pdf = freeName(copy, cardsStem, ".pdf");
    const auto written = authoring::writeCards(copy, pdf, {}, workOn("Drawing the card for", options));
    addProblems(written.problems, result);
    if (written.cards > 0)
        result.cardsPdf = readBytes(pdf, mostCardsMegabytes);
    fs::remove(pdf);
}

std::string whatItDoes(const content::Item& item)
{
    return std::visit(Overloaded{[](const content::Media& media) { return "plays " + media.name; },
                                 [](const content::GameCard& card) { return "starts " + card.game; },
                                 [](content::Command command) { return nameOf(command); }},
                      item.action);
}

std::vector<std::pair<std::string, std::string>> rolesIn(const content::Show& show)
{
    std::vector<std::pair<std::string, std::string>> roles;
    if (show.intro)
        roles.emplace_back(show.intro->name, "plays at the start");
    for (const content::Media& media : show.idle)
        roles.emplace_back(media.name, "plays while waiting for a visitor");
    if (show.unknown)
        roles.emplace_back(show.unknown->name, "plays for a code that is not in the show");
    return roles;
}

/// What the show that is being replaced has, and the new one has not.
void noteLosses(const content::Show& show, const ImportOptions& options, Imported& result)
{
    Problems ignored;
    const content::Show old = runtime::loadProgramme(options.show, ignored).show;
    for (const content::Item& item : old.items) {
        const auto* command = std::get_if<content::Command>(&item.action);
        if (command && std::ranges::count(content::staffCommands(), *command) > 0 &&
            std::ranges::count(show.items, item.code, &content::Item::code) == 0)
            result.lostStaffCards.emplace_back(item.code, nameOf(*command));
    }
    std::set<std::string> names;
    for (const content::Media* media : mediaOf(old))
        names.insert(media->name);
    for (const content::Media* media : mediaOf(show))
        names.erase(media->name);
    result.lostClips.assign(names.begin(), names.end());
}

} // namespace

void makeReady(const fs::path& copy, const ImportOptions& options, Imported& result)
{
    options.progress("Checking the show", std::nullopt);
    completeMap(copy, options, result);

    // Converting can take an hour, which is too long to wait for news of a slip in the map.
    Problems slips;
    runtime::loadProgramme(copy, slips);
    if (!anyError(slips))
        addProblems(
            authoring::convertShow(copy, {.selfContained = true}, workOn("Preparing", options)).problems,
            result);
    if (!result.ok())
        return;

    const auto checked = authoring::checkShow(copy, {.selfContained = true, .toBeConverted = anyError(slips)},
                                              workOn("Checking", options));
    addProblems(checked.problems, result);
    for (const content::Item& item : checked.show.items)
        result.codes.emplace_back(item.label.empty() ? item.code : item.label, whatItDoes(item));
    result.roles = rolesIn(checked.show);
    if (result.ok())
        noteLosses(checked.show, options, result);
    if (result.ok() && (options.alwaysWriteBack || result.madeMap))
        drawCards(copy, options, result);
}

} // namespace curio::sticks
