#pragma once

#include "common/picture.h"
#include "media/clip.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace curio::media {

class Speaker;

struct ClipNews {
    enum class Kind {
        Ended,
        Failed,
        Warning, ///< it plays on, but staff should know: unreadable captions, say
    };

    PlayId play{};
    Kind kind = Kind::Ended;
    std::string message; ///< for staff, without the clip's name
};

/// What a clip looks like at this moment.
struct ClipView {
    PlayId play{};
    std::optional<Picture> picture; ///< nothing for a sound file
    std::string caption;            ///< plain UTF-8 text, lines parted by \n; empty between cues
    Seconds position{0};            ///< from the clip's `from`
    Seconds length{0};              ///< 0 if unknown
};

/// Plays one clip at a time, on the speaker's clock. One thread may call it, and is never blocked.
class Player {
public:
    /// `wake` is called from a worker thread when a clip that was asked for has loaded or failed.
    Player(Speaker& speaker, std::function<void()> wake);
    ~Player();

    /// Keeps the first few of these pre-rolled, likeliest first, so that they start at once. Replaces the
    /// last list.
    void prepare(std::vector<Clip> clips);

    /// The clip before it stays in view until this one has its first frame. Exactly one Ended or Failed
    /// follows, unless another `play` or `stop` comes first.
    void play(PlayId play, Clip clip);
    void stop();
    void setPaused(bool paused);

    /// Moves on to the frame that is due. Call it before each view().
    std::vector<ClipNews> update();

    /// A clip that has ended holds its last frame. Nothing before the first clip has loaded, or after stop().
    const std::optional<ClipView>& view() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::media
