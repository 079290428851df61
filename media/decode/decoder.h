#pragma once

#include "common/image/picture.h"
#include "media/captions/captions.h"
#include "media/clip.h"
#include "media/decode/pipeline.h"
#include "media/audio/mix/soundtrack.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace curio::media {

/// Times count from the clip's `from`.
struct VideoFrame {
    Picture picture;
    Seconds start{0};
    Seconds end{0};
};

/// What is known of a clip once it has loaded.
struct LoadedClip {
    std::optional<Picture> firstPicture; ///< nothing for a sound file
    bool still = false;
    bool hasSound = false;
    Seconds length{0}; ///< 0 if unknown
    Captions captions;
};

enum class Purpose {
    Playing,
    FirstFrame, ///< loaded in the background, with a miniature for its picture; it cannot be played
};

/// The life of one clip's pipeline: run() builds it, pre-rolls it and takes it down again, while other
/// threads look on and take frames without ever waiting for it.
///
/// A loaded pipeline is left playing, held back by its full sinks. So starting or pausing a clip asks nothing
/// of GStreamer: it is only a matter of whether the soundtrack's clock runs.
class Decoder {
public:
    Decoder(Clip clip, Purpose purpose, Seconds startTime);

    /// Returns after dismiss(). Calls `settled` once the clip has loaded or failed to.
    void run(const std::function<void()>& settled);
    void dismiss();

    /// Null until it has loaded.
    const LoadedClip* loaded() const { return isLoaded_ ? &loaded_ : nullptr; }

    /// For staff, once it has failed: in loading, or later.
    std::optional<std::string> failure() const;

    const Clip& clip() const { return clip_; }
    const std::shared_ptr<Soundtrack>& soundtrack() const { return soundtrack_; }

    // Only between loading and dismiss().
    void decodeAhead();
    std::optional<VideoFrame> takeFrame();
    bool picturesEnded() const;
    bool soundEnded() const { return !loaded_.hasSound || soundEnded_; }

private:
    bool load(ClipPipeline& parts);
    bool seekToStart(GstElement& pipeline);
    bool awaitPreroll();
    void listenTo(const ClipPipeline& parts);
    void onMessage(GstMessage& message);
    void onSound(const gst::Sample& sample);
    void fail(std::string reason);

    const Clip clip_;
    const Purpose purpose_;
    const Seconds startTime_;
    const Instant askedAt_ = Clock::now();
    const std::shared_ptr<Soundtrack> soundtrack_;

    LoadedClip loaded_;
    gst::Object<GstAppSink> pictures_; ///< none for a still or a sound file
    Seconds lastFrameEnd_{0};
    std::atomic<bool> isLoaded_ = false;
    std::atomic<bool> soundEnded_ = false;

    mutable std::mutex mutex_; ///< guards the rest
    std::condition_variable changed_;
    std::optional<std::string> failure_;
    bool prerolled_ = false;
    bool soundBegan_ = false;
    bool dismissed_ = false;
};

} // namespace curio::media
