#pragma once

#include "common/device_event.h"
#include "common/threads/heartbeats.h"
#include "common/threads/wake_signal.h"
#include "media/audio/midi/midi_port.h"

#include <atomic>
#include <thread>
#include <vector>

namespace curio::media {

/// Sends the mixer's messages to a MIDI port when they are due, on a thread that also opens and reopens the
/// port. Destroying it ends every note.
class MidiOut {
public:
    /// `portName` is part of a port's name; empty to offer a virtual port.
    MidiOut(std::string portName, DeviceReporter reporter, const Heartbeats& heartbeats = {});

    /// Neither allocates nor waits. One thread at a time may call it.
    void push(Instant due, const MidiMessage& message);

private:
    struct Timed {
        Instant due;
        MidiMessage message;
    };

    void run(Heartbeat& heartbeat, const std::stop_token& stop);
    void reopenIfLost();
    void sendWaiting();

    std::string portName_;
    DeviceReporter reporter_;
    std::unique_ptr<MidiPort> port_;
    std::vector<Timed> ringBuffer_; ///< from sent_ to pushed_ is the thread's, the rest is push()'s
    std::atomic<std::size_t> pushed_ = 0;
    std::atomic<std::size_t> sent_ = 0;
    std::atomic<bool> overflowed_ = false;
    WakeSignal wake_;
    std::jthread thread_;
};

} // namespace curio::media
