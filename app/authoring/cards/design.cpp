#include "app/authoring/cards/design.h"

#include "app/authoring/cards/emblems.h"
#include "app/authoring/generate/command_labels.h"
#include "app/authoring/generate/naming.h"
#include "app/show/thumbnail.h"
#include "common/form/form.h"
#include "common/overloaded.h"
#include "common/text/text.h"
#include "media/probe/probe.h"

#include <numeric>

namespace curio::authoring {

namespace palette = ui::palette;

namespace {

/// By its code, so that a card that is printed again looks like the one that it replaces.
Colour accentFor(const std::string& code)
{
    constexpr std::array accents{palette::gold, palette::teal, palette::sky, palette::leaf, palette::violet};
    const auto add = [](std::size_t sum, unsigned char letter) { return sum + letter; };
    return accents[std::accumulate(code.begin(), code.end(), std::size_t{0}, add) % accents.size()];
}

std::string usualLabel(const content::Item& item, const show::LoadedShow& loaded, std::size_t language)
{
    const ui::Phrases& phrases = loaded.phrases[language];
    return std::visit(Overloaded{[](const content::Presentation& shown) {
                                     return labelFor(std::filesystem::path(shown.clips.front().name).stem());
                                 },
                                 [&](const content::GameCard& card) { return phrases(card.game); },
                                 [&](const content::ActivityCard& card) { return phrases(card.kind); },
                                 [&](content::Command command) {
                                     return isForStaff(command) ? labelOf(command, loaded.translator)
                                                                : phrases("card_" + keyword(nameOf(command)));
                                 },
                                 [](const content::LanguageCard& card) {
                                     return languageName(card.language, card.language);
                                 }},
                      item.action);
}

} // namespace

std::vector<LabelLine> cardLabelOf(const content::Item& item, const show::LoadedShow& loaded)
{
    constexpr std::size_t maxLanguages = 3;
    std::vector<LabelLine> lines;
    for (std::size_t language = 0; language < std::min(loaded.show.languages.size(), maxLanguages);
         ++language) {
        const content::Item* found = language == 0 ? &item : loaded.find(item.code, language);
        const content::Item& own = found ? *found : item;
        // `curio new` writes the English label of each game, which is no choice of the owner's.
        const auto* game = std::get_if<content::GameCard>(&item.action);
        const bool given = !own.label.empty() && !(game && own.label == labelFor(game->game));
        std::string text = given ? own.label : usualLabel(own.presentation() ? item : own, loaded, language);
        if (std::ranges::count(lines, text, &LabelLine::text) == 0)
            lines.push_back({std::move(text), loaded.show.languages[language]});
    }
    return lines;
}

Card designCard(const content::Item& item, const show::LoadedShow& loaded, int thumbnailPixels)
{
    Card card{.code = item.code,
              .modules = encodeQr(item.code),
              .label = cardLabelOf(item, loaded),
              .note = item.isForStaff() ? "" : printable(item.code), // a staff code is a secret
              .theme = loaded.theme.onPaper()};
    const content::Translator& tr = loaded.translator;
    std::string emblem;
    std::vector<double> waveform;
    const auto forClips = [&](const content::Presentation& shown) {
        constexpr std::size_t bars = 15;
        card.accent = accentFor(item.code);
        if (card.thumbnail = show::thumbnailOf(shown, thumbnailPixels); !card.thumbnail)
            waveform = media::waveformOf(show::clipOf(shown.clips.front()), bars);
    };
    const auto forGame = [&](const content::GameCard& game) {
        card.accent = palette::pink;
        emblem = game.game;
    };
    const auto forCommand = [&](content::Command command) {
        card.accent = isForStaff(command) ? palette::coral : palette::dusk;
        emblem = nameOf(command);
    };
    const auto forLanguage = [&](const content::LanguageCard&) {
        card.accent = palette::dusk;
        emblem = "language";
    };
    const auto forActivity = [&](const content::ActivityCard&) { card.accent = palette::teal; };
    std::visit(Overloaded{forClips, forGame, forActivity, forCommand, forLanguage}, item.action);

    if (item.isForStaff())
        card.note = tr("Staff only");
    else if (loaded.theme.hasOwnColours())
        card.accent = card.theme.accent;
    const Colour ink = palette::darker(card.accent, 0.1);
    if (const show::LoadedActivity* activity = loaded.activityOf(item))
        activity->kind.drawEmblem(card.emblem, emblemStage, ink);
    else
        card.emblem = waveform.empty() ? emblemFor(emblem, ink) : waveformEmblem(waveform, ink);
    return card;
}

} // namespace curio::authoring
