#include "media/sound/sound_card.h"

#include "media/sound/nap.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>

namespace curio::media {

namespace {

constexpr Seconds retryTime = 2s;
constexpr Seconds watchTime = 250ms;

/// A device that asks for nothing this long has hung.
constexpr Seconds hangTime = 2s;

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

SoundCard::SoundCard(std::string name, MixClock& clock, Mailbox<DeviceNews>& news)
    : name_(std::move(name)),
      clock_(clock),
      status_(DeviceNews::Device::Audio, news),
      sdlStarted_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
      thread_([this](const std::stop_token& stop) { keepOpen(stop); })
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

void SoundCard::keepOpen(const std::stop_token& stop)
{
    const std::string driver = sdlStarted_ ? SDL_GetCurrentAudioDriver() : "";
    while (true) {
        if (const SDL_AudioDeviceID device = open()) {
            playUntilLost(device, stop);
            SDL_CloseAudioDevice(device);
        }
        if (!nap(stop, retryTime))
            return;
        // Left alone, SDL looks for new ALSA devices only every 5 s, and never rejoins a sound server.
        SDL_AudioInit(driver.empty() ? nullptr : driver.c_str());
    }
}

/// 0 if it cannot be opened.
SDL_AudioDeviceID SoundCard::open()
{
    const std::vector<std::string> names = deviceNames();
    const auto named =
        std::ranges::find_if(names, [this](const auto& name) { return nameMatches(name, name_); });
    if (!name_.empty() && named == names.end()) {
        status_.set(false,
                    fmt::format("No sound device has \"{}\" in its name, so the show is silent. Plug it in, "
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
    const SDL_AudioDeviceID device =
        SDL_OpenAudioDevice(name_.empty() ? nullptr : named->c_str(), 0, &format, nullptr, 0);
    if (device == 0) {
        status_.set(false,
                    fmt::format("No sound device could be opened, so the show is silent. Plug in a speaker "
                                "or sound card. ({})",
                                SDL_GetError()));
    }
    return device;
}

void SoundCard::playUntilLost(SDL_AudioDeviceID device, const std::stop_token& stop)
{
    SDL_PauseAudioDevice(device, 0);
    const Instant openedAt = Clock::now();
    while (nap(stop, watchTime)) {
        const Seconds openFor = Clock::now() - openedAt;
        const Seconds silentFor = clock_.sinceLastFill();
        if (SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_PLAYING ||
            std::min(openFor, silentFor) > hangTime) {
            status_.set(false, "The sound device has stopped, so the show is silent. Check its cable.");
            return;
        }
        // Opening proves little: a broken device would be announced as mended at every retry.
        if (silentFor < watchTime / 2)
            status_.set(true, "Sound is working again.");
    }
}

} // namespace curio::media
