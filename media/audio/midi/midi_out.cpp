#include "media/audio/midi/midi_out.h"

namespace curio::media {

namespace {

constexpr std::size_t ringSize = 4096;
constexpr auto tendTime = 1s;

} // namespace

MidiOut::MidiOut(std::string portName, MessageQueue<DeviceEvent>& event, const Heartbeats& heartbeats)
    : portName_(std::move(portName)),
      status_(Device::Midi, event),
      ring_(ringSize),
      thread_(
          [this, heartbeats](const std::stop_token& stop) { run(*heartbeats.registerThread("midi"), stop); })
{}

void MidiOut::push(Instant due, const MidiMessage& message)
{
    if (posted_ - sent_ == ringSize) {
        overflowed_ = true;
        return;
    }
    ring_[posted_ % ringSize] = {due, message};
    ++posted_;
    wake_.notify();
}

void MidiOut::run(Heartbeat& heartbeat, const std::stop_token& stop)
{
    const std::stop_callback wake(stop, [this] { wake_.notify(); });
    Instant nextTending;
    while (!stop.stop_requested()) {
        if (Clock::now() >= nextTending) {
            heartbeat.beat();
            tendPort();
            nextTending = Clock::now() + tendTime;
        }
        sendWaiting();
        wake_.waitFor(nextTending - Clock::now());
    }
    port_.reset();
}

void MidiOut::tendPort()
{
    if (port_ && port_->alive())
        return;
    if (port_) {
        port_.reset();
        status_.set(false, "The MIDI port has gone. Check its cable.");
    }
    auto opened = MidiPort::open(portName_);
    if (auto* problem = std::get_if<std::string>(&opened)) {
        status_.set(false, std::move(*problem));
        return;
    }
    port_ = std::move(std::get<std::unique_ptr<MidiPort>>(opened));
    status_.set(true, "The MIDI port is working again.");
}

void MidiOut::sendWaiting()
{
    const bool lostSome = overflowed_.exchange(false);
    for (const std::size_t end = posted_; sent_ != end; ++sent_) {
        if (!port_)
            continue;
        // The mixer makes a buffer's messages all at once; a drummer would hear them arrive that way.
        const Timed& next = ring_[sent_ % ringSize];
        std::this_thread::sleep_until(next.due);
        port_->send(next.message);
    }
    // A note-off may have been among the lost.
    if (lostSome && port_)
        port_->endNotes();
}

} // namespace curio::media
