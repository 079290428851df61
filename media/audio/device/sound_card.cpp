#include "media/audio/device/sound_card.h"

#include "media/audio/device/alsa_cards.h"
#include "media/audio/device/device_choice.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>

namespace curio::media {

namespace {

constexpr Seconds retryDelay = 1500ms;
constexpr Seconds pollInterval = 250ms;

/// A device that asks for nothing this long has hung.
constexpr Seconds hangTimeout = 2s;

void fillBuffer(void* clock, Uint8* bytes, int size)
{
    static_cast<MixClock*>(clock)->fill({reinterpret_cast<Stereo*>(bytes), size / sizeof(Stereo)});
}

std::vector<std::string> deviceNames()
{
    std::vector<std::string> names;
    const int count = SDL_GetNumAudioDevices(0);
    for (int index = 0; index < count; ++index) {
        if (const char* name = SDL_GetAudioDeviceName(index, 0))
            names.emplace_back(name);
    }
    return names;
}

} // namespace

SoundCard::SoundCard(const AudioOptions& options, MixClock& clock, DeviceReporter reporter)
    : name_(options.device),
      ownsMixers_(options.unmuteCards),
      clock_(clock),
      reporter_(std::move(reporter)),
      sdlStarted_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
      thread_([this, heartbeats = options.heartbeats](const std::stop_token& stop) {
          keepOpen(*heartbeats.registerThread("sound card"), stop);
          SDL_TLSCleanup(); // SDL frees its error message by itself only on threads that it started
      })
{}

SoundCard::~SoundCard()
{
    thread_.request_stop();
    thread_.join();
    if (sdlStarted_)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    else
        SDL_AudioQuit();
}

SoundDevices SoundCard::devices() const
{
    const std::scoped_lock lock(mutex_);
    return devices_;
}

void SoundCard::setDevices(SoundDevices devices)
{
    const std::scoped_lock lock(mutex_);
    devices_ = std::move(devices);
}

void SoundCard::keepOpen(Heartbeat& heartbeat, const std::stop_token& stop)
{
    const std::string driver = sdlStarted_ ? SDL_GetCurrentAudioDriver() : "";
    while (true) {
        if (const SDL_AudioDeviceID device = open()) {
            if (ownsMixers_)
                unmuteCards();
            playUntilLost(device, heartbeat, stop);
            setDevices({});
            SDL_CloseAudioDevice(device);
        }
        heartbeat.beat(retryDelay);
        if (!sleepFor(stop, retryDelay))
            return;
        // Left alone, SDL looks for new ALSA devices only every 5 s, and never rejoins a sound server.
        SDL_AudioInit(driver.empty() ? nullptr : driver.c_str());
    }
}

/// 0 if it cannot be opened.
SDL_AudioDeviceID SoundCard::open()
{
    const std::vector<std::string> names = deviceNames();
    std::vector<std::string> choices = devicesToTry(name_, names, screenOutputs());
    if (name_.empty()) // first the default, which a box whose only output is HDMI does not have
        choices.insert(choices.begin(), "");
    if (choices.empty()) {
        reporter_.report(
            false, fmt::format("No sound device has \"{}\" in its name, so the show is silent. Plug it in, "
                               "or choose another in the settings (found: {}).",
                               name_, names.empty() ? "none" : joined(names)));
        return 0;
    }

    const SDL_AudioSpec format{.freq = sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = bufferFrames,
                               .callback = fillBuffer,
                               .userdata = &clock_};
    for (const std::string& choice : choices) {
        if (const auto device =
                SDL_OpenAudioDevice(choice.empty() ? nullptr : choice.c_str(), 0, &format, nullptr, 0)) {
            SoundDevices devices{choice.empty() ? "The default device" : choice, names};
            std::erase(devices.others, choice);
            setDevices(std::move(devices));
            return device;
        }
    }
    reporter_.report(
        false,
        fmt::format(
            "No sound device could be opened, so the show is silent. Plug in a speaker or sound card. ({})",
            SDL_GetError()));
    return 0;
}

void SoundCard::playUntilLost(SDL_AudioDeviceID device, Heartbeat& heartbeat, const std::stop_token& stop)
{
    SDL_PauseAudioDevice(device, 0);
    const Instant openedAt = Clock::now();
    while (sleepFor(stop, pollInterval)) {
        heartbeat.beat();
        const Seconds openFor = Clock::now() - openedAt;
        const Seconds silentFor = clock_.sinceLastFill();
        if (SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_PLAYING ||
            std::min(openFor, silentFor) > hangTimeout) {
            reporter_.report(false, "The sound device has stopped, so the show is silent. Check its cable.");
            return;
        }
        // Opening proves little: a broken device would be reported as working at every retry.
        if (silentFor < pollInterval / 2)
            reporter_.report(true, "Sound is working again.");
    }
}

} // namespace curio::media
