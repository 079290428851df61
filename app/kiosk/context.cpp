#include "app/kiosk/context.h"

#include "common/text/language.h"

namespace curio::kiosk {

const media::ClipView* Context::clipInView() const
{
    const auto& clip = input().latest.clip;
    return requestedClip() && clip && clip->play == requestedClip()->play ? &*clip : nullptr;
}

games::Controls Context::controls() const
{
    games::Controls controls = input().balls.controls(players().reach, now());
    if (padInCharge())
        controls[0] = input().pad.steer();
    return controls;
}

std::size_t Context::language() const
{
    const auto& languages = show().languages;
    return (std::ranges::find(languages, visit().preferences.language) - languages.begin()) %
           languages.size();
}

std::vector<std::size_t> Context::languagesShown() const
{
    return show().twoLanguages && language() < 2 ? std::vector<std::size_t>{0, 1} : std::vector{language()};
}

Words Context::wordsIn(std::size_t language, std::string text) const
{
    return {std::move(text), show().languages[language], isRightToLeft(show().languages[language])};
}

std::vector<Words> Context::say(std::string_view key, int number) const
{
    std::vector<Words> words;
    for (const std::size_t language : languagesShown())
        words.push_back(wordsIn(language, loaded().phrases[language](key, number)));
    return words;
}

const ui::Phrases& Context::phrases() const
{
    return languagesShown().size() > 1 ? loaded().pairedPhrases : loaded().phrases[language()];
}

ui::ArtworkPtr Context::pictureOf(const std::string& item, std::optional<activities::ClipId> own,
                                  show::ThumbnailShape shape) const
{
    if (own)
        return input().thumbnails.of({{visit().activity->clipOf(*own, language())}}, shape);
    const content::Item* found = item.empty() ? nullptr : loaded().find(item);
    if (!found || !found->presentation())
        return nullptr;
    // A visitor looks for the thing itself, not for a frame of its film.
    return found->references.empty()
               ? input().thumbnails.of(*found->presentation(), shape)
               : input().thumbnails.of({{{.file = found->references.front().file}}}, shape);
}

bool Context::hasNoPicture(const std::string& item) const
{
    const content::Item* found = item.empty() ? nullptr : loaded().find(item);
    return found && !found->hasPicture();
}

void Context::countStart(const std::string& kind, const std::string& name)
{
    record(store::CountPlay{kind, name, false, show().languages[language()]});
}

void Context::play(PlayClip clip, std::optional<media::Clip> nextPart)
{
    clip.play = media::PlayId{++state_.output.plays};
    issue(*(state_.output.requestedClip = std::move(clip)));
    preloadNextClip(std::move(nextPart));
}

void Context::stopClip()
{
    state_.output.requestedClip.reset();
    issue(StopClip{});
    preloadNextClip(std::nullopt);
}

void Context::preloadNextClip(std::optional<media::Clip> nextPart)
{
    issue(PreloadClip{nextPart ? nextPart : visit().playlist.nextClip(now())});
    state_.output.nextPart = std::move(nextPart);
}

void Context::gameSound(const std::string& game, games::SoundCue cue)
{
    const auto own = loaded().games.find(game); // a quiz has none, and uses the same screens for its scores
    const ui::Sounds& sounds = (own == loaded().games.end() ? loaded().games.begin() : own)->second.sounds;
    issue(PlayEffect{sounds.at(std::string(cue.sound)), cue.pan});
}

void Context::gameMusic(const std::string& game, const std::string& name, bool loop)
{
    issue(PlayMusic{loaded().games.at(game).sounds.at(name), loop});
}

} // namespace curio::kiosk
