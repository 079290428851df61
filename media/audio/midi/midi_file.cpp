// FluidSynth can play a MIDI file but not hand over its notes, and ours must also reach the MIDI port.
#include "media/audio/midi/midi_file.h"

#include "media/audio/midi/midi_message.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace curio::media {

namespace {

constexpr int noteOff = 0x80;
constexpr int noteOn = 0x90;
constexpr int controlChange = 0xb0;
constexpr int programChange = 0xc0;
constexpr int channelPressure = 0xd0;
constexpr int pitchBend = 0xe0;
constexpr int systemExclusive = 0xf0;
constexpr int meta = 0xff;
constexpr int setTempo = 0x51;
constexpr int endOfTrack = 0x2f;
constexpr double maxSeconds = 3600;

[[noreturn]] void refuse(const std::string& cause)
{
    throw std::invalid_argument(cause + "; save it again as a standard MIDI file");
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    bool empty() const { return rest_.empty(); }
    int peek() const { return static_cast<int>(ByteReader(rest_).number(1)); }

    std::string_view take(std::size_t count)
    {
        if (count > rest_.size())
            refuse("the file is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint32_t number(std::size_t width)
    {
        std::uint32_t value = 0;
        for (const unsigned char byte : take(width))
            value = value << 8 | byte;
        return value;
    }

    int data() { return static_cast<int>(number(1) & 0x7f); }

    /// A variable-length quantity: seven bits a byte, with the top bit set if more follow.
    std::uint32_t quantity()
    {
        std::uint32_t value = 0;
        for (bool more = true; more; value = value << 7 | data())
            more = peek() >= 0x80;
        return value;
    }

private:
    std::string_view rest_;
};

struct MidiEvent {
    std::uint64_t tick = 0;
    int status = 0;
    int first = 0;  ///< for `meta`, its type
    int second = 0; ///< for a tempo, microseconds a beat
};

void readTrack(ByteReader track, std::vector<MidiEvent>& events)
{
    std::uint64_t tick = 0;
    int running = 0;
    while (!track.empty()) {
        MidiEvent event{.tick = tick += track.quantity()};
        event.status = track.peek() >= 0x80 ? static_cast<int>(track.number(1)) : running;
        if (event.status == 0)
            refuse("the file is damaged");
        if (event.status >= systemExclusive) {
            event.first = event.status == meta ? track.data() : 0;
            ByteReader body(track.take(track.quantity()));
            event.second = event.first == setTempo ? static_cast<int>(body.number(3)) : 0;
        } else {
            running = event.status;
            const int kind = event.status & 0xf0;
            event.first = track.data();
            event.second = kind == programChange || kind == channelPressure ? 0 : track.data();
        }
        events.push_back(event);
        if (event.status == meta && event.first == endOfTrack)
            return;
    }
}

/// Turns events, in order, into a tune whose beats are seconds.
class Transcriber {
public:
    void apply(const MidiEvent& event, double seconds)
    {
        tune_.length = seconds;
        const int kind = event.status & 0xf0;
        Channel& channel = channels_[event.status & 0x0f];
        const PartControls before = channel.controls;
        if (kind == programChange) {
            channel.program = event.first;
        } else if (kind == controlChange) {
            control(channel, event.first, event.second);
        } else if (kind == pitchBend) {
            channel.controls.bend =
                channel.bendRange * ((event.second << 7 | event.first) - bendCentre) / bendCentre;
        } else if (kind == noteOn && event.second > 0) {
            begin(channel, event);
        } else if (kind == noteOn || kind == noteOff) {
            for (Sounding& note : channel.sounding)
                note.keyDown &= tune_.notes[note.index].pitch != event.first;
            end(channel, [&](const Sounding& note) { return !channel.pedalDown && !note.keyDown; });
        }
        if (channel.controls != before)
            tune_.changes.push_back({seconds, partOf(event), channel.controls});
    }

    Tune finish()
    {
        for (Channel& channel : channels_)
            end(channel, [](const Sounding&) { return true; });
        return std::move(tune_);
    }

private:
    struct Sounding {
        std::size_t index;
        bool keyDown;
    };

    struct Channel {
        int program = 0;
        PartControls controls;
        double bendRange = 2; ///< semitones
        int parameter = -1;   ///< the registered one that data entry sets
        bool pedalDown = false;
        std::vector<Sounding> sounding;
    };

    static int partOf(const MidiEvent& event) { return (event.status & 0x0f) + 1; }

    void control(Channel& channel, int controller, int value)
    {
        using enum MidiMessage::Controller;
        PartControls& controls = channel.controls;
        switch (controller) {
        case Modulation:
            controls.modulation = value;
            break;
        case Volume:
            controls.volume = value;
            break;
        case Pan:
            controls.pan = value;
            break;
        case Expression:
            controls.expression = value;
            break;
        case Sustain:
            channel.pedalDown = value >= 64;
            break;
        case ParameterHigh:
            channel.parameter = value << 7 | (channel.parameter & midiMax);
            break;
        case ParameterLow:
            channel.parameter = (channel.parameter & ~midiMax) | value;
            break;
        case OtherParameterLow:
        case OtherParameterHigh:
            channel.parameter = -1;
            break;
        case DataEntry:
            channel.bendRange = channel.parameter == 0 ? value : channel.bendRange;
            break;
        case ResetControllers:
            controls = {.volume = controls.volume, .pan = controls.pan};
            channel.pedalDown = false;
            break;
        default:
            break;
        }
        const bool allOff = controller == AllSoundOff || controller >= AllNotesOff;
        end(channel, [&](const Sounding& note) { return allOff || (!channel.pedalDown && !note.keyDown); });
    }

    void begin(Channel& channel, const MidiEvent& event)
    {
        end(channel, [&](const Sounding& note) { return tune_.notes[note.index].pitch == event.first; });
        channel.sounding.push_back({tune_.notes.size(), true});
        tune_.notes.push_back({.start = tune_.length,
                               .pitch = event.first,
                               .volume = event.second,
                               .instrument = (event.status & 0x0f) == drumChannel ? drumKit : channel.program,
                               .part = partOf(event)});
    }

    template <typename Which>
    void end(Channel& channel, Which which)
    {
        std::erase_if(channel.sounding, [&](const Sounding& sounding) {
            Note& note = tune_.notes[sounding.index];
            note.length = std::max(0.01, tune_.length - note.start);
            return which(sounding);
        });
    }

    Tune tune_{.tempo = 60};
    std::array<Channel, midiChannels> channels_;
};

} // namespace

Tune parseMidiFile(std::string_view bytes)
{
    ByteReader file(bytes);
    if (!bytes.starts_with("MThd"))
        refuse("it is not a MIDI file");
    file.take(4);
    ByteReader header(file.take(file.number(4)));
    header.take(2);
    const std::uint32_t trackCount = header.number(2);
    const std::uint32_t ticksPerBeat = header.number(2);
    if (ticksPerBeat == 0 || ticksPerBeat >= 0x8000)
        refuse("its timing is in film frames, not beats");

    std::vector<MidiEvent> events;
    for (std::uint32_t tracks = 0; tracks < trackCount;) {
        const bool isTrack = file.take(4) == "MTrk";
        const ByteReader chunk(file.take(file.number(4)));
        if (isTrack)
            readTrack(chunk, events);
        tracks += isTrack ? 1 : 0;
    }
    std::ranges::stable_sort(events, {}, &MidiEvent::tick);

    Transcriber transcriber;
    double secondsPerBeat = 0.5;
    double seconds = 0;
    std::uint64_t tick = 0;
    for (const MidiEvent& event : events) {
        seconds += static_cast<double>(event.tick - tick) * secondsPerBeat / ticksPerBeat;
        tick = event.tick;
        if (seconds > maxSeconds)
            throw std::invalid_argument("it lasts over an hour; cut it shorter");
        if (event.status == meta && event.first == setTempo)
            secondsPerBeat = event.second / 1e6;
        transcriber.apply(event, seconds);
    }
    Tune tune = transcriber.finish();
    if (tune.notes.empty() || tune.length == 0)
        refuse("it has no notes");
    return tune;
}

} // namespace curio::media
