#include "app/sticks/make_ready.h"

#include "app/runtime/load_programme.h"
#include "common/overloaded.h"

#include <algorithm>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

/// The copy holds no links, so only a path's spelling can lead out of it.
Problems waysOut(const kiosk::Programme& programme, const fs::path& copy)
{
    Problems problems;
    const auto vet = [&](const fs::path& file, Place place) {
        if (!file.empty() && !liesInside(file, copy))
            problems.push_back({.file = programme.show.mapFile.filename(),
                                .place = place,
                                .message = "this names a file outside the show; put the file in the show's "
                                           "folder, and name it from there"});
    };
    const auto vetMedia = [&](const content::Media* media) {
        if (media) {
            vet(media->file, media->place);
            vet(media->captions, media->place);
        }
    };
    const content::Show& show = programme.show;
    for (const auto* single : {&show.intro, &show.unknown})
        vetMedia(*single ? &**single : nullptr);
    for (const content::Media& media : show.idle)
        vetMedia(&media);
    for (const content::Item& item : show.items)
        vetMedia(std::get_if<content::Media>(&item.action));
    for (const fs::path& file : programme.gameFiles)
        vet(file, {});
    return problems;
}

std::string whatItDoes(const content::Item& item)
{
    return std::visit(Overloaded{[](const content::Media& media) { return "plays " + media.name; },
                                 [](const content::GameCard& card) { return "starts " + card.game; },
                                 [](content::Command command) {
                                     return content::commandNames()[static_cast<std::size_t>(command)];
                                 }},
                      item.action);
}

} // namespace

void makeReady(const fs::path& copy, const ImportOptions& options, Imported& result)
{
    options.progress("Checking the show", std::nullopt);
    Problems problems;
    const kiosk::Programme programme = runtime::loadProgramme(copy, problems);
    if (const Problems outside = waysOut(programme, copy); !outside.empty())
        problems = outside;
    std::ranges::copy(problems, std::back_inserter(result.problems));
    for (const content::Item& item : programme.show.items)
        result.codes.emplace_back(item.label.empty() ? item.code : item.label, whatItDoes(item));
}

} // namespace curio::sticks
