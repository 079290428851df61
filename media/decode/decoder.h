#pragma once

#include "common/image/picture.h"
#include "media/audio/mix/soundtrack.h"
#include "media/captions/captions.h"
#include "media/clip.h"
#include "media/decode/job_threads.h"
#include "media/decode/pipeline.h"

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

enum class DecodePurpose {
    Playing,
    FirstFrame, ///< loaded in the background, with its picture downscaled; it cannot be played
};

/// Decodes one clip: run() builds its pipeline, pre-rolls it and destroys it, while other threads read its
/// state and take frames without blocking.
///
/// A loaded pipeline is left playing, blocked by its full sinks. So starting or pausing a clip needs no
/// GStreamer state change: it only starts or stops the soundtrack's clock.
class Decoder {
public:
    Decoder(Clip clip, DecodePurpose purpose, Seconds startTimeout);

    /// Returns after stop(). Calls `onLoadFinished` once the clip has loaded or failed to.
    void run(const std::function<void()>& onLoadFinished);
    void stop();

    /// Null until it has loaded.
    const LoadedClip* loaded() const { return isLoaded_ ? &loaded_ : nullptr; }

    /// For staff, once it has failed: in loading, or later.
    std::optional<std::string> failure() const;

    const Clip& clip() const { return clip_; }
    const std::shared_ptr<Soundtrack>& soundtrack() const { return soundtrack_; }

    // Only between loading and stop().
    void decodeAhead();
    std::optional<VideoFrame> takeFrame();
    bool picturesEnded() const;
    bool soundEnded() const { return !loaded_.hasSound || soundEnded_; }

private:
    bool load(ClipPipeline& parts);
    bool seekToStart(const ClipPipeline& parts);
    bool awaitPreroll();
    void connectCallbacks(const ClipPipeline& parts);
    void onMessage(GstMessage& message);
    void onSound(const gst::Sample& sample);
    void fail(std::string reason);

    const Clip clip_;
    const DecodePurpose purpose_;
    const Seconds startTimeout_;
    const Instant createdAt_ = Clock::now();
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
    bool stopped_ = false;
};

/// Owns a clip that is loading, or loaded and ready for one playback. Making and destroying one do not
/// block: the decoder runs on a job thread.
class DecoderHandle {
public:
    DecoderHandle(Clip clip, DecodePurpose purpose, Seconds startTimeout, JobThreads& jobs)
        : decoder_(std::make_shared<Decoder>(std::move(clip), purpose, startTimeout))
    {
        jobs.start([decoder = decoder_, wakes = wakes_](const std::function<void()>& wake) {
            decoder->run([&] {
                if (*wakes)
                    wake();
            });
        });
    }

    ~DecoderHandle() { decoder_->stop(); }
    DecoderHandle(const DecoderHandle&) = delete;
    DecoderHandle& operator=(const DecoderHandle&) = delete;

    /// Makes the job wake its owner when the clip loads or fails, if that is still to come.
    void wakeOnLoadFinished() { *wakes_ = true; }

    Decoder& decoder() const { return *decoder_; }

private:
    std::shared_ptr<Decoder> decoder_;
    std::shared_ptr<std::atomic<bool>> wakes_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace curio::media
