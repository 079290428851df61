#include "app/kiosk/context.h"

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

void Context::play(const content::Media& media, Role role, const std::string& code)
{
    Output& output = state_.output;
    output.requestedClip =
        PlayClip{media::PlayId{++output.plays}, curio::show::clipOf(media), role, media.name, code};
    issue(*output.requestedClip);
    preloadNextClip();
}

void Context::stopClip()
{
    state_.output.requestedClip.reset();
    issue(StopClip{});
    preloadNextClip();
}

void Context::gameSound(const std::string& game, games::SoundCue cue)
{
    issue(PlayEffect{loaded().games.at(game).sounds.at(std::string(cue.sound)), cue.pan});
}

void Context::gameMusic(const std::string& game, const std::string& name, bool loop)
{
    issue(PlayMusic{loaded().games.at(game).sounds.at(name), loop});
}

} // namespace curio::kiosk
