#include "media/speaker.h"

#include "media/sound/midi_out.h"
#include "media/sound/quiet.h"
#include "media/sound/sound_card.h"
#include "media/sound/synth.h"

#include <fmt/format.h>

namespace curio::media {

namespace {

constexpr const char* defaultSoundFont = "/usr/share/sounds/sf2/TimGM6mb.sf2";

} // namespace

/// In this order, so that whatever calls a part has stopped before the part goes.
struct Speaker::State {
    Mailbox<DeviceNews> news;
    std::optional<MidiOut> midi;
    Mixer mixer{[this](Instant due, const MidiMessage& message) {
        if (midi)
            midi->post(due, message);
    }};
    std::optional<MixClock> clock;
    std::optional<SoundCard> card;
    std::jthread synthLoader;

    void loadSynth(const std::filesystem::path& soundFont)
    {
        auto synth = std::make_unique<Synth>(soundFont);
        if (!synth->hasSoundFont()) {
            news.post(
                {DeviceNews::Device::Audio, false,
                 fmt::format("The sound font {} cannot be read, so games are silent. Install the package "
                             "timgm6mb-soundfont, or name another .sf2 file.",
                             soundFont.string())});
        }
        mixer.install(std::move(synth));
    }
};

Speaker::Speaker(const SpeakerOptions& options) : state_(std::make_unique<State>())
{
    quietenSoundLibraries();
    const std::filesystem::path soundFont = options.soundFont.empty() ? defaultSoundFont : options.soundFont;
    if (options.manualClock) {
        state_->loadSynth(soundFont);
        return;
    }
    state_->midi.emplace(options.midiPort, state_->news, options.vitals);
    state_->clock.emplace(state_->mixer, options.vitals);
    if (options.openDevice)
        state_->card.emplace(options, *state_->clock, state_->news);
    state_->synthLoader = std::jthread(&State::loadSynth, state_.get(), soundFont);
}

Speaker::~Speaker() = default;

void Speaker::playEffect(const Tune& tune, double pan)
{
    state_->mixer.post(Mixer::PlayEffect{std::make_shared<const Score>(scoreOf(tune)), pan});
}

void Speaker::playMusic(const Tune& tune, bool loop)
{
    state_->mixer.post(Mixer::PlayMusic{std::make_shared<const Score>(scoreOf(tune)), loop});
}

void Speaker::stopMusic()
{
    state_->mixer.post(Mixer::StopMusic{});
}

void Speaker::hum(const Hum& hum)
{
    state_->mixer.post(hum);
}

void Speaker::stopNotes()
{
    state_->mixer.post(Mixer::StopNotes{});
}

void Speaker::setVolume(double volume)
{
    state_->mixer.setVolume(volume);
}

std::vector<DeviceNews> Speaker::collectNews()
{
    return state_->news.collect();
}

SoundDevices Speaker::soundDevices() const
{
    return state_->card ? state_->card->devices() : SoundDevices{};
}

Mixer& Speaker::mixer()
{
    return state_->mixer;
}

} // namespace curio::media
