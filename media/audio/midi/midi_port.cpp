#include "media/audio/midi/midi_port.h"

#include "common/time.h"
#include "media/audio/device/backends.h"
#include "media/audio/device/device_choice.h"

#include <RtMidi.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>

namespace curio::media {

namespace {

constexpr const char* ownName = "Curio";

/// JACK carries messages once a period, and drops those still waiting when their port closes.
constexpr int jackPeriodsToDrain = 4;

bool hasAlsaSequencer()
{
    const Alsa alsa;
    snd_seq_t* sequencer = nullptr;
    return alsa.openSequencer &&
           alsa.openSequencer(&sequencer, "default", SND_SEQ_OPEN_OUTPUT, SND_SEQ_NONBLOCK) == 0 &&
           alsa.closeSequencer(sequencer) == 0;
}

void closeJack(jack_client_t* client)
{
    Jack().close(client);
}

} // namespace

/// RtMidi on one system. Each system is asked directly first, since RtMidi prints when it finds one missing.
struct MidiPort::Client {
    std::atomic<bool> failed = false;

    /// Detects the server's shutdown, which RtMidi does not: it would fill its buffer and then spin for ever.
    std::unique_ptr<jack_client_t, void (*)(jack_client_t*)> watcher{nullptr, closeJack};
    std::optional<RtMidiOut> out;

    bool join(RtMidi::Api system)
    {
        if (!(system == RtMidi::UNIX_JACK ? watchJack() : hasAlsaSequencer()))
            return false;
        try {
            out.emplace(system, ownName);
        } catch (const RtMidiError&) {
            return false;
        }
        out->setErrorCallback(
            [](RtMidiError::Type type, const std::string&, void* client) {
                if (type != RtMidiError::WARNING && type != RtMidiError::DEBUG_WARNING)
                    static_cast<Client*>(client)->failed = true;
            },
            this);
        return out->getCurrentApi() == system;
    }

    bool watchJack()
    {
        const Jack jack;
        watcher.reset(jack.open ? jack.open("watch", JackNoStartServer, nullptr) : nullptr);
        if (watcher)
            jack.onShutdown(
                watcher.get(), [](void* client) { static_cast<Client*>(client)->failed = true; }, this);
        return watcher != nullptr;
    }

    std::vector<std::string> portNames()
    {
        std::vector<std::string> names(out->getPortCount());
        for (unsigned index = 0; index < names.size(); ++index)
            names[index] = out->getPortName(index);
        return names;
    }

    void drain() const
    {
        if (const Jack jack; watcher && !failed) {
            const Seconds period(1.0 * jack.periodFrames(watcher.get()) / jack.rate(watcher.get()));
            std::this_thread::sleep_for(std::max<Seconds>(jackPeriodsToDrain * period, 100ms));
        }
    }
};

std::variant<std::unique_ptr<MidiPort>, std::string> MidiPort::open(const std::string& name)
{
    bool anySystem = false;
    std::vector<std::string> others;
    for (const RtMidi::Api system : {RtMidi::LINUX_ALSA, RtMidi::UNIX_JACK}) {
        auto client = std::make_unique<Client>();
        if (!client->join(system))
            continue;
        anySystem = true;
        if (name.empty()) {
            client->out->openVirtualPort(ownName);
            if (!client->failed)
                return std::make_unique<MidiPort>(std::move(client), "");
            continue;
        }
        const std::vector<std::string> ports = client->portNames();
        for (unsigned index = 0; index < ports.size(); ++index) {
            // ALSA's loopback is always there and always first, and would match a name such as "midi".
            if (nameMatches(ports[index], "Midi Through"))
                continue;
            if (nameMatches(ports[index], name)) {
                client->out->openPort(index, ownName);
                if (!client->failed)
                    return std::make_unique<MidiPort>(std::move(client), ports[index]);
            }
            others.push_back(ports[index]);
        }
    }
    if (!anySystem || name.empty())
        return "There is no MIDI sequencer (ALSA or JACK), so notes go only to the built-in synth.";
    return fmt::format(
        "No MIDI port with \"{}\" in its name could be opened. Plug it in, or choose another in the "
        "settings (found: {}).",
        name, others.empty() ? "none" : joined(others));
}

MidiPort::MidiPort(std::unique_ptr<Client> client, std::string connectedTo)
    : client_(std::move(client)), connectedTo_(std::move(connectedTo))
{}

MidiPort::~MidiPort()
{
    endNotes();
    if (used_)
        client_->drain();
}

void MidiPort::send(const MidiMessage& message)
{
    if (client_->failed)
        return;
    if (message.kind == MidiMessage::Kind::NoteOn || message.kind == MidiMessage::Kind::NoteOff)
        sounding_[message.channel][message.first] = message.kind == MidiMessage::Kind::NoteOn;

    const std::array bytes{static_cast<unsigned char>(static_cast<int>(message.kind) | message.channel),
                           static_cast<unsigned char>(message.first),
                           static_cast<unsigned char>(message.second)};
    client_->out->sendMessage(bytes.data(), message.byteCount());
    used_ = true;
}

void MidiPort::endNotes()
{
    for (int channel = 0; channel < midiChannels; ++channel) {
        for (int pitch = 0; pitch <= midiMax; ++pitch) {
            if (sounding_[channel][pitch])
                send({MidiMessage::Kind::NoteOff, channel, pitch, 0});
        }
    }
}

bool MidiPort::alive()
{
    return !client_->failed &&
           (connectedTo_.empty() || std::ranges::count(client_->portNames(), connectedTo_) > 0);
}

} // namespace curio::media
