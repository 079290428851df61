
#include "media/audio/device/backends.h"

#include <fluidsynth.h>

#include <initializer_list>

namespace curio::media {

namespace {

void ignoreAlsa(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                const char* /*format*/, ...)
{}
void ignoreJack(const char* /*message*/) {}

} // namespace

void muteLibraryLogs()
{
    if (const Alsa alsa; alsa.setErrorHandler)
        alsa.setErrorHandler(ignoreAlsa);
    if (const Jack jack; jack.setErrorHandler) {
        jack.setErrorHandler(ignoreJack);
        jack.setInfoHandler(ignoreJack);
    }
    for (const int level : {FLUID_PANIC, FLUID_ERR, FLUID_WARN, FLUID_INFO})
        fluid_set_log_function(level, nullptr, nullptr);

    // FluidSynth would otherwise have each of its own audio drivers look for devices, SDL's among them.
    const char* noDriver = nullptr;
    fluid_audio_driver_register(&noDriver);
}

} // namespace curio::media
