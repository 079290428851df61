#pragma once

#include "common/handle.h"
#include "media/audio/midi/midi_message.h"
#include "media/audio/mix/format.h"

#include <fluidsynth.h>

#include <filesystem>
#include <span>

namespace curio::media {

/// FluidSynth, with no audio driver of its own. One thread at a time may call it.
class Synth {
public:
    /// Takes some 60 ms. If the sound font cannot be read, the synth is silent.
    explicit Synth(const std::filesystem::path& soundFont);

    bool hasSoundFont() const { return hasSoundFont_; }
    void send(const MidiMessage& message);

    /// Overwrites `out` with the next frames.
    void render(std::span<Stereo> out);

private:
    Handle<fluid_settings_t, delete_fluid_settings> settings_;
    Handle<fluid_synth_t, delete_fluid_synth> synth_;
    bool hasSoundFont_ = false;
};

} // namespace curio::media
