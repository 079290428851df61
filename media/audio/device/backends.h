// The few calls that go to ALSA and JACK directly. RtMidi brings in whichever of the two it was built for, so
// they are looked up in the running program instead of being linked. Each is null if its library is not
// there.
#pragma once

#include <alsa/asoundlib.h>
#include <dlfcn.h>
#include <jack/jack.h>

namespace curio::media {

/// Stops ALSA, JACK and FluidSynth from writing to standard error, in the whole process. They print at every
/// retry of a missing device, which should be reported once.
void muteLibraryLogs();

struct DynamicSymbol {
    const char* name;

    template <typename Function>
    operator Function*() const
    {
        return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
    }
};

struct Alsa {
    decltype(&snd_lib_error_set_handler) setErrorHandler = DynamicSymbol{"snd_lib_error_set_handler"};
    decltype(&snd_seq_open) openSequencer = DynamicSymbol{"snd_seq_open"};
    decltype(&snd_seq_close) closeSequencer = DynamicSymbol{"snd_seq_close"};
};

struct Jack {
    decltype(&jack_set_error_function) setErrorHandler = DynamicSymbol{"jack_set_error_function"};
    decltype(&jack_set_info_function) setInfoHandler = DynamicSymbol{"jack_set_info_function"};
    decltype(&jack_client_open) open = DynamicSymbol{"jack_client_open"};
    decltype(&jack_client_close) close = DynamicSymbol{"jack_client_close"};
    decltype(&jack_on_shutdown) onShutdown = DynamicSymbol{"jack_on_shutdown"};
    decltype(&jack_get_buffer_size) periodFrames = DynamicSymbol{"jack_get_buffer_size"};
    decltype(&jack_get_sample_rate) rate = DynamicSymbol{"jack_get_sample_rate"};
};

} // namespace curio::media
