#pragma once

#include "media/audio/mix/limiter.h"
#include "media/audio/mix/soundtrack.h"
#include "media/audio/synth/sequencer.h"

#include <atomic>
#include <mutex>
#include <variant>

namespace curio::media {

class Synth;

/// Makes the one stream that is heard: the synth and the clips' sound, limited, at the chosen volume.
class Mixer {
public:
    struct PlayEffect {
        std::shared_ptr<const NoteList> noteList;
        double pan = 0;
    };
    struct PlayMusic {
        std::shared_ptr<const NoteList> noteList;
        bool loop = false;
    };
    struct StopMusic {};
    struct StopNotes {};
    struct PlaySoundtrack {
        std::shared_ptr<Soundtrack> soundtrack; ///< it plays until it is closed
    };
    struct JoinSoundtrack {
        std::shared_ptr<Soundtrack> soundtrack; ///< it starts at the end of the one that is playing
    };
    struct PlayRecording {
        std::shared_ptr<Soundtrack> soundtrack; ///< it plays to its end, beside the clip and other recordings
    };
    using Request = std::variant<PlayEffect, PlayMusic, Hum, StopMusic, StopNotes, PlaySoundtrack,
                                 JoinSoundtrack, PlayRecording>;

    /// With those that are still fading out.
    static constexpr std::size_t maxRecordings = 16;

    /// Called from render() with each message that the synth gets, and the time at which it sounds.
    using Listener = std::function<void(Instant, const MidiMessage&)>;

    explicit Mixer(Listener listener);
    ~Mixer();

    /// The request takes effect at the start of the next buffer. One thread may call it.
    void push(Request request);

    /// From 0 to 1, in perceived loudness. Any thread may call it.
    void setVolume(double volume);

    /// Once, from any thread. Tunes wait for the synth, so that none loses its start; clips do not.
    void install(std::unique_ptr<Synth> synth);

    /// Fills `out`, which begins to be heard at `now`. It neither allocates, frees nor waits. One thread at a
    /// time may call it.
    void render(std::span<Stereo> out, Instant now);

private:
    void applyRequests();
    void play(std::shared_ptr<Soundtrack> soundtrack);
    void mixSoundtracks(std::span<Stereo> out, Instant now);
    void renderNotes(std::span<Stereo> out);
    void sendToSynth(Frames frame, const MidiMessage& message);
    void applyVolume(std::span<Stereo> out);

    /// One that plays, and those still fading out.
    static constexpr std::size_t maxSoundtracks = 4;

    /// Holds what render() was given until render() releases it, so that it never frees anything.
    std::vector<std::shared_ptr<const void>> retained_;

    std::mutex requestsMutex_;
    std::vector<Request> requests_; ///< guarded by requestsMutex_
    std::atomic<float> targetAmplitude_ = 1;
    std::atomic<bool> synthReady_ = false;
    std::unique_ptr<Synth> synth_;

    // Only render() uses the rest.
    Listener listener_;
    std::vector<Request> taken_;
    Sequencer sequencer_;
    std::array<std::shared_ptr<Soundtrack>, maxSoundtracks> soundtracks_; ///< newest first
    std::shared_ptr<Soundtrack> follower_;
    std::array<std::shared_ptr<Soundtrack>, maxRecordings> recordings_;
    Limiter limiter_;
    std::optional<float> amplitude_;
    std::span<Stereo> unrendered_; ///< the part of the buffer that the synth has yet to fill
    Frames synthFrame_ = 0;
    Instant synthInstant_;
};

} // namespace curio::media
