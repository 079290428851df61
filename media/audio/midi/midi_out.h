#pragma once

#include "common/threads/heartbeats.h"
#include "common/threads/wake_signal.h"
#include "media/audio/device/device_status.h"
#include "media/audio/midi/midi_port.h"

#include <atomic>
#include <thread>
#include <vector>

namespace curio::media {

/// Carries the mixer's messages to a MIDI port at their proper times, on a thread that also finds the port
/// and finds it again. Destroying it ends every note.
class MidiOut {
public:
    /// `portName` is part of a port's name; empty to offer a virtual port.
    MidiOut(std::string portName, MessageQueue<DeviceEvent>& event, const Heartbeats& heartbeats = {});

    /// Neither allocates nor waits. One thread at a time may call it.
    void push(Instant due, const MidiMessage& message);

private:
    struct Timed {
        Instant due;
        MidiMessage message;
    };

    void run(Heartbeat& heartbeat, const std::stop_token& stop);
    void tendPort();
    void sendWaiting();

    std::string portName_;
    DeviceStatus status_;
    std::unique_ptr<MidiPort> port_;
    std::vector<Timed> ring_; ///< from sent_ to posted_ is the thread's, the rest is post()'s
    std::atomic<std::size_t> posted_ = 0;
    std::atomic<std::size_t> sent_ = 0;
    std::atomic<bool> overflowed_ = false;
    WakeSignal wake_;
    std::jthread thread_;
};

} // namespace curio::media
