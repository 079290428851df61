#pragma once

#include "common/image/picture.h"
#include "media/clip.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace curio::media {

class AudioEngine;

struct ClipEvent {
    enum class Kind {
        Ended,
        EndedBadly, ///< it reached its end, but part of it was lost or late
        Failed,
        Warning, ///< it plays on, but staff should know: unreadable captions, say
    };

    PlayId play{};
    Kind kind = Kind::Ended;
    std::string message; ///< for staff, without the clip's name
};

/// How ready a clip was when it was asked for.
enum class Readiness {
    Cold,
    Cached, ///< it started from its lead-in, or from a whole copy
    Pooled, ///< it was preloaded
};

/// What a clip looks like at this moment.
struct ClipView {
    PlayId play{};
    std::optional<Picture> picture;      ///< nothing for a sound file
    std::vector<std::string> captions;   ///< its own and each translation, as plain text; empty between cues
    Seconds position{0};                 ///< from the clip's `from`
    Seconds length{0};                   ///< 0 if unknown
    std::int64_t frame = 0;              ///< the picture's number, counted from the clip's `from`
    std::optional<Instant> runningSince; ///< when its clock and its sound started
    Readiness readiness = Readiness::Cold;
    std::size_t slide = 0;               ///< which of its slides is the picture
    std::optional<double> stillProgress; ///< from 0 to 1, through the time of a still or a slide
    bool hasSound = false;
    bool looped = false; ///< it follows its own end, which is best left without a cross-fade

    /// In the language of this place in the show's list.
    std::string caption(std::size_t language = 0) const
    {
        return captions.empty() ? "" : captions[language < captions.size() ? language : 0];
    }
};

/// How far decoding has come, from the clip's `from`. Seconds::max() where there is no more to come.
struct DecodeProgress {
    Seconds pictures = Seconds::max();
    Seconds sound = Seconds::max();
};

struct PlayerLimits {
    Seconds startTimeout{10}; ///< to open a clip and find its `from`
    Seconds stallTimeout{4};  ///< for which a playing clip may deliver nothing, and a stopped one may run on
    int maxHungDecoders = 4;
};

/// Fixes glibc's mmap threshold, for the whole process: call it once, before playing clips. Otherwise the
/// threshold rises until video frames come from the heaps, where they strand some 40 MB.
void pinMmapThreshold();

/// Plays one clip at a time, on the audio engine's clock. One thread may call it, and neither waits nor
/// touches the disk.
class Player {
public:
    /// `wake` is called from a worker thread when a clip that was asked for has loaded or failed.
    Player(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits = {});
    ~Player();

    /// Keeps the clip that is to follow loaded. If it follows itself, its sound is joined sample to sample.
    void preload(std::optional<Clip> clip);

    /// Loads that clip afresh. The player does not watch files.
    void filesChanged();

    /// The clip before it stops, and its picture stays until this one has its first. Exactly one event that
    /// is no warning follows, unless another `play` or `stop` comes first.
    void play(PlayId play, Clip clip);
    void stop();

    /// Applies to the clip that was last asked for. The next `play` starts unpaused.
    void setPaused(bool paused);

    /// Moves on to the frame that is due, and goes on preloading. Call it before each view().
    std::vector<ClipEvent> update();

    /// A clip that has ended holds its last frame. Nothing before the first clip has loaded, or after stop().
    const std::optional<ClipView>& view() const;

    bool isPreloaded(const Clip& clip) const;

    /// Of the clip in view, as of the last update(). Less than its position means that decoding has fallen
    /// behind.
    DecodeProgress decoded() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::media
