#include "media/audio/midi/midi_out.h"

namespace curio::media {

namespace {

constexpr std::size_t ringBufferSize = 4096;
constexpr auto portCheckInterval = 1s;

} // namespace

MidiOut::MidiOut(std::string portName, DeviceReporter reporter, const Heartbeats& heartbeats)
    : portName_(std::move(portName)),
      reporter_(std::move(reporter)),
      ringBuffer_(ringBufferSize),
      thread_(
          [this, heartbeats](const std::stop_token& stop) { run(*heartbeats.registerThread("midi"), stop); })
{}

void MidiOut::push(Instant due, const MidiMessage& message)
{
    if (pushed_ - sent_ == ringBufferSize) {
        overflowed_ = true;
        return;
    }
    ringBuffer_[pushed_ % ringBufferSize] = {due, message};
    ++pushed_;
    wake_.notify();
}

void MidiOut::run(Heartbeat& heartbeat, const std::stop_token& stop)
{
    const std::stop_callback wake(stop, [this] { wake_.notify(); });
    Instant nextPortCheck;
    while (!stop.stop_requested()) {
        if (Clock::now() >= nextPortCheck) {
            heartbeat.beat();
            reopenIfLost();
            nextPortCheck = Clock::now() + portCheckInterval;
        }
        sendWaiting();
        wake_.waitFor(nextPortCheck - Clock::now());
    }
    port_.reset();
}

void MidiOut::reopenIfLost()
{
    if (port_ && port_->alive())
        return;
    if (port_) {
        port_.reset();
        reporter_.report(false, "The MIDI port has gone. Check its cable.");
    }
    auto opened = MidiPort::open(portName_);
    if (auto* problem = std::get_if<std::string>(&opened)) {
        reporter_.report(false, std::move(*problem));
        return;
    }
    port_ = std::move(std::get<std::unique_ptr<MidiPort>>(opened));
    reporter_.report(true, "The MIDI port is working again.");
}

void MidiOut::sendWaiting()
{
    const bool lostSome = overflowed_.exchange(false);
    for (const std::size_t end = pushed_; sent_ != end; ++sent_) {
        if (!port_)
            continue;
        // The mixer makes a buffer's messages all at once; sent that way, their rhythm would be uneven.
        const Timed& next = ringBuffer_[sent_ % ringBufferSize];
        std::this_thread::sleep_until(next.due);
        port_->send(next.message);
    }
    // A note-off may have been among the lost.
    if (lostSome && port_)
        port_->endNotes();
}

} // namespace curio::media
