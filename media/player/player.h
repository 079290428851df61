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
    Cached, ///< its first frame was shown from the cache while the rest loaded
    Pooled, ///< it was loaded
};

/// What a clip looks like at this moment.
struct ClipView {
    PlayId play{};
    std::optional<Picture> picture;      ///< nothing for a sound file
    std::string caption;                 ///< plain UTF-8 text, lines parted by \n; empty between cues
    Seconds position{0};                 ///< from the clip's `from`
    Seconds length{0};                   ///< 0 if unknown
    std::int64_t frame = 0;              ///< the picture's number, counted from the clip's `from`
    std::optional<Instant> runningSince; ///< when its clock and its sound started
    Readiness readiness = Readiness::Cold;
    bool looped = false; ///< it follows its own end, which is best left without a cross-fade
};

/// How far decoding has come, from the clip's `from`. Seconds::max() where there is no more to come.
struct DecodeProgress {
    Seconds pictures = Seconds::max();
    Seconds sound = Seconds::max();
};

struct PlayerLimits {
    Seconds startTimeout{5};       ///< to open a clip, and as long again to find its `from`
    Seconds firstStartTimeout{15}; ///< the same for the first clip, whose decoders come from a cold disk
    Seconds stallTimeout{4};       ///< for which a playing clip may deliver nothing
    int preparedClips = 6;
    int preparedMegabytes = 170; ///< two clips of 1080p; the likeliest clip is prepared whatever it costs
    int firstFrames = 64;        ///< of up to 0.8 MB each
    Seconds retryDelay{60};      ///< until an unchanged clip that would not load is prepared again
};

/// Fixes glibc's mmap threshold, for the whole process: call it once, before playing clips. Otherwise the
/// threshold rises until video frames come from the heaps, where they strand some 40 MB.
void pinMmapThreshold();

/// Plays one clip at a time, on the audio engine's clock. One thread may call it, and is never blocked.
class Player {
public:
    /// `wake` is called from a worker thread when a clip that was asked for has loaded or failed.
    Player(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits = {});
    ~Player();

    /// Keeps the first few of these loaded, and the first frames of many more, so that they start at once.
    /// Likeliest first. Replaces the last list. The player does not watch files: call this again when one has
    /// changed, to have it prepared afresh. `play` never uses what was prepared from an older file.
    void prepare(std::vector<Clip> clips);

    /// The clip before it stays in view until this one has its first frame. Exactly one Ended or Failed
    /// follows, unless another `play` or `stop` comes first.
    void play(PlayId play, Clip clip);
    void stop();

    /// Applies to the clip that was last asked for. The next `play` starts unpaused.
    void setPaused(bool paused);

    /// Moves on to the frame that is due, and goes on preparing. Call it before each view().
    std::vector<ClipEvent> update();

    /// A clip that has ended holds its last frame. Nothing before the first clip has loaded, or after stop().
    const std::optional<ClipView>& view() const;

    Readiness readinessOf(const Clip& clip) const;

    /// Of the clip in view, as of the last update(). Less than its position means that decoding has fallen
    /// behind.
    DecodeProgress decoded() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::media
