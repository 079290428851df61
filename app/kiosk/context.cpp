#include "app/kiosk/context.h"

namespace curio::kiosk {

namespace {

const Tune* tuneOf(const games::Sounds& sounds, std::string_view name)
{
    return &sounds.at(std::string(name));
}

} // namespace

Context::Context(Programme first, Setup setup, Instant now)
    : programme_(std::move(first)),
      setup(std::move(setup)),
      now(now),
      screenSince(now),
      playlist(programme.show),
      random(this->setup.seed)
{}

const media::ClipView* Context::clipInView() const
{
    return requested && seen.clip && seen.clip->play == requested->play ? &*seen.clip : nullptr;
}

games::Controls Context::controls() const
{
    games::Controls controls = hands.controls(setup.reach, now);
    if (padInCharge())
        controls[0] = pad.steer();
    return controls;
}

void Context::issue(Command command)
{
    commands.push_back(std::move(command));
}

void Context::report(Report report)
{
    commands.emplace_back(std::move(report));
}

void Context::record(Record record)
{
    commands.emplace_back(std::move(record));
}

void Context::adopt(Programme next)
{
    const std::vector<std::string> queued = playlist.queuedCodes();
    programme_ = std::move(next);
    record(CountedShow::of(programme.show));
    playlist = Playlist(programme.show);
    for (const std::string& code : queued)
        if (const content::Item* item = programme.find(code);
            item && !std::holds_alternative<content::Command>(item->action))
            playlist.enqueue(*item);
    issue(PrepareClips{playlist.likelyClips(now)});
}

void Context::play(const content::Media& media, Role role, const std::string& code)
{
    requested = PlayClip{media::PlayId{++plays_}, clipOf(media), role, media.name, code};
    issue(*requested);
    issue(PrepareClips{playlist.likelyClips(now)});
}

void Context::stopClip()
{
    requested.reset();
    issue(StopClip{});
    issue(PrepareClips{playlist.likelyClips(now)});
}

void Context::sound(std::string_view name)
{
    issue(PlayEffect{tuneOf(programme.sounds, name)});
}

void Context::gameSound(std::string_view game, games::Cue cue)
{
    issue(PlayEffect{tuneOf(programme.games.at(std::string(game)).sounds, cue.sound), cue.pan});
}

void Context::gameMusic(std::string_view game, std::string_view name, bool loop)
{
    issue(PlayMusic{tuneOf(programme.games.at(std::string(game)).sounds, name), loop});
}

} // namespace curio::kiosk
