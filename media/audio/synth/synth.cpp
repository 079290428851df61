#include "media/audio/synth/synth.h"

namespace curio::media {

namespace {

/// Puts a melody at velocity 100 near -18 LUFS, the level of an ordinary video.
constexpr double gain = 1.25;

/// Bounds the callback's work to about a twentieth of a core.
constexpr int polyphony = 64;

} // namespace

Synth::Synth(const std::filesystem::path& soundFont) : settings_(new_fluid_settings())
{
    fluid_settings_setnum(settings_.get(), "synth.sample-rate", sampleRate);
    fluid_settings_setnum(settings_.get(), "synth.gain", gain);
    fluid_settings_setint(settings_.get(), "synth.polyphony", polyphony);
    fluid_settings_setint(settings_.get(), "synth.threadsafe-api", 0);
    fluid_settings_setint(settings_.get(), "synth.chorus.active", 0);
    synth_.reset(new_fluid_synth(settings_.get()));

    // Checked first, because the loaders that FluidSynth tries on other files print errors.
    hasSoundFont_ = fluid_is_soundfont(soundFont.c_str()) &&
                    fluid_synth_sfload(synth_.get(), soundFont.c_str(), 1) != FLUID_FAILED;
}

void Synth::send(const MidiMessage& message)
{
    switch (message.kind) {
    case MidiMessage::Kind::NoteOff:
        fluid_synth_noteoff(synth_.get(), message.channel, message.first);
        break;
    case MidiMessage::Kind::NoteOn:
        fluid_synth_noteon(synth_.get(), message.channel, message.first, message.second);
        break;
    case MidiMessage::Kind::Control:
        fluid_synth_cc(synth_.get(), message.channel, message.first, message.second);
        break;
    case MidiMessage::Kind::Program:
        fluid_synth_program_change(synth_.get(), message.channel, message.first);
        break;
    case MidiMessage::Kind::Bend:
        fluid_synth_pitch_bend(synth_.get(), message.channel, message.bendValue());
        break;
    }
}

void Synth::render(std::span<Stereo> out)
{
    if (!out.empty())
        fluid_synth_write_float(synth_.get(), static_cast<int>(out.size()), out.data(), 0, 2, out.data(), 1,
                                2);
}

} // namespace curio::media
