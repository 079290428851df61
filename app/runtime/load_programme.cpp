#include "app/runtime/load_programme.h"

#include "content/load_show.h"
#include "games/catalogue.h"

namespace curio::runtime {

kiosk::Programme loadProgramme(const std::filesystem::path& show, Problems& problems)
{
    content::Vocabulary vocabulary{.games = games::gameNames()};
    for (const auto& [key, phrase] : kiosk::standardPhrases().byKey)
        vocabulary.phrases.push_back(key);

    const auto loaded = content::loadShow(show, vocabulary, problems);
    kiosk::Programme programme = kiosk::programmeOf(loaded.value_or(content::Show{}), problems);
    if (!loaded)
        programme.unreadable = problems.back();
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    return programme;
}

} // namespace curio::runtime
