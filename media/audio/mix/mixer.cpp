#include "media/audio/mix/mixer.h"

#include "common/overloaded.h"
#include "media/audio/synth/synth.h"

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

/// From silence to full in 50 ms.
constexpr float volumeStep = 20.0F / sampleRate;

} // namespace

Mixer::Mixer(Listener listener)
    : listener_(std::move(listener)),
      sequencer_([this](Frames frame, const MidiMessage& message) { sound(frame, message); })
{}

Mixer::~Mixer() = default;

void Mixer::push(Order order)
{
    std::erase_if(lent_, [](const auto& loan) { return loan.use_count() == 1; });
    std::visit(Overloaded{[this](const PlayEffect& play) { lent_.push_back(play.score); },
                          [this](const PlayMusic& play) { lent_.push_back(play.score); },
                          [this](const PlaySoundtrack& play) { lent_.push_back(play.soundtrack); },
                          [](const auto&) {}},
               order);

    const std::scoped_lock lock(ordersMutex_);
    orders_.push_back(std::move(order));
}

void Mixer::setVolume(double volume)
{
    // Squared, so that equal steps sound about equal.
    const double share = volume > 0 ? std::min(volume, 1.0) : 0;
    wantedAmplitude_ = static_cast<float>(share * share);
}

void Mixer::install(std::unique_ptr<Synth> synth)
{
    synth_ = std::move(synth);
    synthReady_ = true;
}

void Mixer::render(std::span<Stereo> out, Instant now)
{
    std::ranges::fill(out, Stereo{});
    synthInstant_ = now;
    obeyOrders();
    if (synthReady_)
        renderNotes(out);
    for (auto& soundtrack : soundtracks_) {
        if (!soundtrack)
            continue;
        soundtrack->mixInto(out, now);
        if (soundtrack->finished())
            soundtrack.reset();
    }
    limiter_.apply(out);
    applyVolume(out);
}

void Mixer::obeyOrders()
{
    if (const std::unique_lock lock(ordersMutex_, std::try_to_lock); lock)
        taken_.swap(orders_);

    const auto playSoundtrack = [this](PlaySoundtrack& play) {
        // The newest goes first, and pushes out one that was closed long before.
        if (soundtracks_.front())
            std::shift_right(soundtracks_.begin(), soundtracks_.end(), 1);
        soundtracks_.front() = std::move(play.soundtrack);
    };
    for (Order& order : taken_) {
        std::visit(
            Overloaded{[this](PlayEffect& play) { sequencer_.playEffect(std::move(play.score), play.pan); },
                       [this](PlayMusic& play) { sequencer_.playMusic(std::move(play.score), play.loop); },
                       [this](const Hum& hum) { sequencer_.hum(hum); },
                       [this](StopMusic) { sequencer_.stopMusic(); },
                       [this](StopNotes) { sequencer_.stopNotes(); }, playSoundtrack},
            order);
    }
    taken_.clear();
}

void Mixer::renderNotes(std::span<Stereo> out)
{
    unrendered_ = out;
    sequencer_.advance(std::ssize(out));
    synth_->render(std::exchange(unrendered_, {}));
    synthFrame_ = sequencer_.now();
}

/// Runs the synth up to the message's frame first, so that notes fall where they belong within a buffer.
void Mixer::sound(Frames frame, const MidiMessage& message)
{
    const Frames before = frame - std::exchange(synthFrame_, frame);
    synth_->render(unrendered_.first(before));
    unrendered_ = unrendered_.subspan(before);
    synthInstant_ += timeOf(before);

    synth_->send(message);
    listener_(synthInstant_, message);
}

void Mixer::applyVolume(std::span<Stereo> out)
{
    const float wanted = wantedAmplitude_;
    float amplitude = amplitude_.value_or(wanted);
    for (Stereo& frame : out) {
        amplitude += std::clamp(wanted - amplitude, -volumeStep, volumeStep);
        frame = {frame.left * amplitude, frame.right * amplitude};
    }
    amplitude_ = amplitude;
}

} // namespace curio::media
