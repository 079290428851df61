#include "app/kiosk/visit/running_activity.h"

#include "app/kiosk/screens/screens.h"
#include "common/overloaded.h"

namespace curio::kiosk {

using namespace activities;

void RunningActivity::start(Context& context, const content::ActivityCard& card)
{
    const auto loaded = std::ranges::find(context.loaded().activities, card, &show::LoadedActivity::card);
    if (loaded == context.loaded().activities.end()) // the show has changed since it was chosen
        return context.go(idleScreen(context.loaded()));
    RunningActivity& running = context.visit().activity.emplace(context, *loaded);
    context.visit().playlist.clearQueue();
    context.countStart(card.kind, card.name);
    context.stopClip();
    context.go(activityScreen());
    running.perform(context, running.activity_->begin());
}

RunningActivity::RunningActivity(Context& context, const show::LoadedActivity& loaded)
    : loaded_(loaded),
      activity_(loaded.start({context.visit().random.seed(), context.players().finds.of(loaded.key())}))
{
    for (std::size_t language = 0; language < context.show().languages.size(); ++language)
        clips_.push_back(context.show().in(language).activityClips);
}

const content::Media& RunningActivity::clipOf(ClipId clip, std::size_t language) const
{
    return clips_[language < clips_.size() ? language : 0][static_cast<std::size_t>(clip)];
}

bool RunningActivity::show(Context& context, const std::string& code)
{
    const std::optional<Effects> effects = activity_->show(code);
    if (effects && !effects->empty()) {
        context.stopClip();
        context.go(activityScreen());
        perform(context, *effects);
    }
    return effects.has_value();
}

void RunningActivity::advance(Context& context, Seconds elapsed)
{
    perform(context, activity_->advance(elapsed));
}

void RunningActivity::perform(Context& context, const Effects& effects)
{
    const Overloaded performer{
        [&](const activities::Report& report) { context.report(ActivityEvent{loaded_.card(), report}); },
        [&](const PlaySound& sound) { context.sound(std::string(sound.name)); },
        [&](const PlayClue& clue) {
            const content::Media& media = clipOf(clue.sound, context.language());
            context.play({.clip = show::clipOf(media), .role = Role::Clue, .name = media.name});
        },
        [&](const PlayItem& play) {
            if (const content::Item* item = context.loaded().find(play.code); item && item->presentation())
                context.go(screenFor(*item));
        },
        [&](const PlayFinale& finale) { context.go(finaleScreen(clipOf(finale.clip, context.language()))); },
        [&](const Remember& memory) {
            context.record(context.players().finds.set(loaded_.key(), memory.codes));
        },
        [&](const Complete& completion) { complete(context, completion.score); },
        [](const End&) {}};
    for (const Effect& effect : effects)
        std::visit(performer, effect);
    if (!effects.empty() && std::holds_alternative<End>(effects.back()))
        end(context);
}

/// The score is saved now, so that nothing that cuts the celebration short can lose it.
void RunningActivity::complete(Context& context, std::optional<int> score)
{
    context.record(store::CountPlay{loaded_.kind.name, loaded_.name, true});
    store::ScoreBook& book = context.players().scores;
    if (!score || !book.earnsPlace(loaded_.board(), *score))
        return;
    book.scores.push_back({loaded_.board(), "", *score, book.today});
    context.record(store::SaveScore{book.scores.back()});
    withNewScore_ = book;
}

void RunningActivity::end(Context& context)
{
    if (withNewScore_ && context.playerPresent())
        context.go(initialsScreen(context, *withNewScore_));
    else if (loaded_.kind.keepsScores)
        context.go(boardScreen({loaded_.board()}, withNewScore_));
    context.visit().activity.reset();
    if (!context.isLeaving())
        context.go(restingScreen(context));
}

} // namespace curio::kiosk
