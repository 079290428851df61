#pragma once

#include "media/audio/midi/midi_message.h"

#include <array>
#include <bitset>
#include <memory>
#include <string>
#include <variant>

namespace curio::media {

/// An open MIDI output on ALSA or JACK. Destroying it ends the notes that it started. One thread may call it.
class MidiPort {
public:
    /// The first port with `name` in its name, or for an empty name a virtual port, "Curio". Failing that, a
    /// message for staff.
    static std::variant<std::unique_ptr<MidiPort>, std::string> open(const std::string& name);

    struct Client;
    MidiPort(std::unique_ptr<Client> client, std::string connectedTo);
    ~MidiPort();

    void send(const MidiMessage& message);
    void endNotes();

    /// False once the other end has been unplugged or its server has gone.
    bool alive();

private:
    std::unique_ptr<Client> client_;
    std::string connectedTo_; ///< empty for a virtual port
    std::array<std::bitset<midiMax + 1>, midiChannels> sounding_;
    bool used_ = false;
};

} // namespace curio::media
