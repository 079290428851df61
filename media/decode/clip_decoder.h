#pragma once

#include "common/image/picture.h"
#include "media/audio/mix/soundtrack.h"
#include "media/captions/captions.h"
#include "media/clip.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace curio::av {
class TrackDecoder;
} // namespace curio::av

namespace curio::media {

struct Preparation;

/// What a clip's decoder has found so far. Times count from the clip's `from`.
struct DecodeState {
    bool loaded = false;   ///< its first picture and its first sound are waiting
    bool prepared = false; ///< it starts from the cache
    bool still = false;
    bool hasSound = false;
    Seconds length{0};                  ///< 0 if unknown
    bool lengthIsExact = false;         ///< so that ending before it is a fault
    std::optional<Seconds> picturesEnd; ///< once every picture is decoded; 0 if there are none
    std::vector<Seconds> slideEnds;     ///< one for a single still, and none for a video
    Seconds skipped{0};                 ///< for Clip::resumeAt; the other times count from there
    bool soundEnded = false;
    std::optional<Seconds> end; ///< once both have ended
    std::string failure;        ///< for staff: why decoding has stopped
    std::string damage;         ///< for staff: what was skipped
    std::string captionProblem;
};

/// Decodes one clip for one playback, on threads of its own: one each for pictures, sound and a caption
/// track. So no clip waits behind another, not even behind one that has hung. No function blocks, or touches
/// the disk.
class ClipDecoder : public std::enable_shared_from_this<ClipDecoder> {
public:
    /// With `useLeadIn`, it starts on the clip's lead-in, if the cache has one. `onLoaded` is called from one
    /// of the threads when the clip has loaded or failed, and never after stop().
    static std::shared_ptr<ClipDecoder> start(Clip clip, bool useLeadIn, std::function<void()> onLoaded);

    /// Fades the sound out, and asks the threads to end.
    void stop();

    /// Whether the threads have ended by `deadline`. This one does block.
    bool endsBy(Instant deadline);

    const Clip& clip() const { return asked_; }
    const std::shared_ptr<Soundtrack>& soundtrack() const { return soundtrack_; }
    DecodeState state() const;

    /// The next picture, if it is decoded and starts by `time`.
    std::optional<VideoFrame> takeFrame(Seconds time);

    /// The end of the last picture that was decoded.
    Seconds picturesDecoded() const;

    /// Its own, and then each translation.
    std::vector<std::string> captionsAt(Seconds time) const;

    ClipDecoder(Clip clip, bool useLeadIn, std::function<void()> onLoaded);

private:
    void spawn(const char* name, std::function<void()> work);
    void update(const std::function<void()>& change);

    void decodePictures();
    void decodePictures(const std::optional<Preparation>& prepared);
    void decodeSlides();
    bool skipToResume();
    bool push(VideoFrame frame);
    void decodeSound(const std::optional<Preparation>& prepared);
    void setLength(Seconds ofFile, bool exact);
    void readCaptions(Seconds fileLength, bool hasTrack);
    void noteDamage(const av::TrackDecoder* decoder);

    const Clip asked_;
    Clip clip_ = asked_; ///< with any skip, which is settled before a second thread starts
    const bool useLeadIn_;
    const std::shared_ptr<Soundtrack> soundtrack_ = std::make_shared<Soundtrack>();
    std::stop_source stop_;

    mutable std::mutex mutex_; ///< guards the rest
    std::condition_variable changed_;
    std::function<void()> onLoaded_;
    int threads_ = 0;
    DecodeState state_;
    bool soundBegun_ = false;
    std::deque<VideoFrame> frames_;
    Seconds picturesDecoded_{0};
    std::vector<Captions> captions_{1};
};

} // namespace curio::media
