#pragma once

#include <cstddef>
#include <cstdint>

namespace curio::media {

constexpr int midiChannels = 16;
constexpr int midiMax = 127;
constexpr int drumChannel = 9; ///< "channel 10", counted from 0
constexpr int bendCentre = 8192;

struct MidiMessage {
    enum class Kind : std::uint8_t {
        NoteOff = 0x80,
        NoteOn = 0x90,
        Control = 0xb0,
        Program = 0xc0,
        Bend = 0xe0,
    };

    enum Controller {
        Modulation = 1,
        DataEntry = 6,
        Volume = 7,
        Pan = 10,
        Expression = 11,
        Sustain = 64,
        OtherParameterLow = 98,
        OtherParameterHigh = 99,
        ParameterLow = 100,
        ParameterHigh = 101,
        AllSoundOff = 120,
        ResetControllers = 121,
        AllNotesOff = 123,
    };

    Kind kind = Kind::NoteOff;
    int channel = 0;
    int first = 0;  ///< pitch, controller, program, or the low seven bits of a bend
    int second = 0; ///< velocity, value, or the high seven bits of a bend

    static MidiMessage bend(int channel, int value)
    {
        return {Kind::Bend, channel, value & midiMax, value >> 7};
    }
    int bendValue() const { return second << 7 | first; }
    std::size_t byteCount() const { return kind == Kind::Program ? 2 : 3; }

    bool operator==(const MidiMessage&) const = default;
};

} // namespace curio::media
