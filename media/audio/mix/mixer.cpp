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
      sequencer_([this](Frames frame, const MidiMessage& message) { sendToSynth(frame, message); })
{}

Mixer::~Mixer() = default;

void Mixer::push(Request request)
{
    std::erase_if(retained_, [](const auto& object) { return object.use_count() == 1; });
    const auto retain = [this](const auto& any) {
        if constexpr (requires { any.noteList; })
            retained_.push_back(any.noteList);
        else if constexpr (requires { any.soundtrack; })
            if (std::ranges::count(retained_, any.soundtrack) == 0)
                retained_.push_back(any.soundtrack);
    };
    std::visit(retain, request);

    const std::scoped_lock lock(requestsMutex_);
    requests_.push_back(std::move(request));
}

void Mixer::setVolume(double volume)
{
    // Squared, so that equal steps sound about equal.
    const double share = volume > 0 ? std::min(volume, 1.0) : 0;
    targetAmplitude_ = static_cast<float>(share * share);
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
    applyRequests();
    if (synthReady_)
        renderNotes(out);
    mixSoundtracks(out, now);
    limiter_.apply(out);
    applyVolume(out);
}

void Mixer::applyRequests()
{
    if (const std::unique_lock lock(requestsMutex_, std::try_to_lock); lock)
        taken_.swap(requests_);

    const auto playRecording = [this](PlayRecording& recording) {
        if (const auto slot = std::ranges::find(recordings_, nullptr); slot != recordings_.end())
            *slot = std::move(recording.soundtrack);
        else
            recording.soundtrack->close();
    };
    for (Request& request : taken_) {
        std::visit(
            Overloaded{
                [this](PlayEffect& play) { sequencer_.playEffect(std::move(play.noteList), play.pan); },
                [this](PlayMusic& play) { sequencer_.playMusic(std::move(play.noteList), play.loop); },
                [this](const Hum& hum) { sequencer_.hum(hum); },
                [this](StopMusic) { sequencer_.stopMusic(); }, [this](StopNotes) { sequencer_.stopNotes(); },
                [this](PlaySoundtrack& clip) { play(std::move(clip.soundtrack)); },
                [this](JoinSoundtrack& clip) { follower_ = std::move(clip.soundtrack); }, playRecording},
            request);
    }
    taken_.clear();
}

/// The newest goes first, and pushes out one that was closed long before.
void Mixer::play(std::shared_ptr<Soundtrack> soundtrack)
{
    follower_.reset();
    if (soundtracks_.front() && soundtracks_.front() != soundtrack)
        std::shift_right(soundtracks_.begin(), soundtracks_.end(), 1);
    soundtracks_.front() = std::move(soundtrack);
}

void Mixer::mixSoundtracks(std::span<Stereo> out, Instant now)
{
    bool joined = false;
    for (auto& soundtrack : soundtracks_) {
        if (soundtrack)
            joined |=
                soundtrack->mixInto(out, now, soundtrack == soundtracks_.front() ? follower_.get() : nullptr);
        if (soundtrack && soundtrack->finished())
            soundtrack.reset();
    }
    if (joined)
        play(follower_);
    for (auto& recording : recordings_) {
        if (recording)
            recording->mixInto(out, now);
        if (recording && (recording->finished() || recording->hasReachedEnd()))
            recording.reset();
    }
}

void Mixer::renderNotes(std::span<Stereo> out)
{
    unrendered_ = out;
    sequencer_.advance(std::ssize(out));
    synth_->render(std::exchange(unrendered_, {}));
    synthFrame_ = sequencer_.now();
}

/// Runs the synth up to the message's frame first, so that notes fall where they belong within a buffer.
void Mixer::sendToSynth(Frames frame, const MidiMessage& message)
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
    const float target = targetAmplitude_;
    float amplitude = amplitude_.value_or(target);
    for (Stereo& frame : out) {
        amplitude += std::clamp(target - amplitude, -volumeStep, volumeStep);
        frame = {frame.left * amplitude, frame.right * amplitude};
    }
    amplitude_ = amplitude;
}

} // namespace curio::media
