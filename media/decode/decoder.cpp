#include "media/decode/decoder.h"

#include "common/gst/pipeline.h"
#include "common/gst/sample_picture.h"
#include "media/decode/downscale.h"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace curio::media {

namespace {

constexpr const char* tooSlow = "it did not start in time; it may be damaged, or not copied to its end";

/// The first sound follows the pre-roll within a few milliseconds, unless the clip begins with none.
constexpr Seconds firstSoundTimeout = 30ms;

/// Enough to cover a slow scan, or the loading of another clip.
constexpr unsigned framesAhead = 4;

/// run() enforces the timeout itself, unless a GStreamer call never returns. This many timeouts allow for a
/// seek, and for the plugin scan of a first start.
constexpr int timeoutsUntilHung = 4;

std::optional<Seconds> lengthLimit(const Clip& clip)
{
    return clip.to ? std::optional(*clip.to - clip.from) : std::nullopt;
}

} // namespace

Decoder::Decoder(Clip clip, DecodePurpose purpose, Seconds startTimeout)
    : clip_(std::move(clip)),
      purpose_(purpose),
      startTimeout_(startTimeout),
      soundtrack_(std::make_shared<Soundtrack>(clip_.gain, lengthLimit(clip_)))
{}

void Decoder::run(const std::function<void()>& onLoadFinished)
{
    gst::initialise(); // before the priority drops, since every clip waits for it
    if (purpose_ == DecodePurpose::FirstFrame)
        moveToBackground();
    ClipPipeline parts;
    try {
        parts = buildPipeline(clip_.file);
    } catch (const std::runtime_error& cause) {
        fail(cause.what());
    }
    isLoaded_ = parts.pipeline && load(parts);
    onLoadFinished();

    // A still has no more frames, so its pipeline is destroyed at once.
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopped_ || !isLoaded_ || loaded_.still; });
    lock.unlock();
    if (!isLoaded_)
        soundtrack_->close();
}

void Decoder::stop()
{
    soundtrack_->close();
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    changed_.notify_all();
}

bool Decoder::load(ClipPipeline& parts)
{
    GstElement& pipeline = *parts.pipeline;
    connectCallbacks(parts);
    gst_element_set_state(&pipeline, GST_STATE_PAUSED);
    if (!awaitPreroll() || (!parts.still && !seekToStart(parts)))
        return false;

    loaded_.still = parts.still;
    loaded_.hasSound = parts.hasSound();
    if (parts.hasPictures()) {
        if (const gst::Sample first{gst_app_sink_try_pull_preroll(parts.pictures.get(), 0)})
            loaded_.firstPicture = gst::pictureOf(first);
    }
    if (!loaded_.firstPicture && !loaded_.hasSound) {
        fail("it holds no picture or sound that can be played");
        return false;
    }
    if (parts.still)
        loaded_.length = clip_.stillTime;
    if (purpose_ == DecodePurpose::FirstFrame) {
        if (loaded_.firstPicture)
            loaded_.firstPicture = downscaled(*loaded_.firstPicture);
        return true;
    }
    if (!clip_.captions.empty())
        loaded_.captions = loadCaptions(clip_.captions);
    if (parts.still)
        return true;

    if (loaded_.firstPicture)
        pictures_ = std::move(parts.pictures);
    gst_element_set_state(&pipeline, GST_STATE_PLAYING);
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, firstSoundTimeout, [this] { return soundBegan_ || !loaded_.hasSound; });
    return true;
}

bool Decoder::seekToStart(const ClipPipeline& parts)
{
    const Seconds whole = parts.statedLength();
    const Seconds end = whole > 0s ? std::min(whole, clip_.to.value_or(whole)) : clip_.to.value_or(0s);
    if ((whole > 0s || clip_.to) && clip_.from >= end) {
        fail(
            fmt::format("it is to start at {:.1f} s, but ends at {:.1f} s", clip_.from.count(), end.count()));
        return false;
    }
    loaded_.length = std::max(end - clip_.from, Seconds(0));
    if (clip_.from <= 0s)
        return true;

    if (!parts.seek(clip_.from, GST_SEEK_FLAG_ACCURATE)) {
        fail("it can only be played from its beginning; remove \"from\", or save it as MP4");
        return false;
    }
    return awaitPreroll();
}

bool Decoder::awaitPreroll()
{
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, startTimeout_, [this] { return prerolled_ || failure_ || stopped_; }))
        failure_ = tooSlow;
    return std::exchange(prerolled_, false) && !failure_ && !stopped_;
}

void Decoder::connectCallbacks(const ClipPipeline& parts)
{
    const gst::Object<GstBus> bus(gst_element_get_bus(parts.pipeline.get()));
    const GstBusSyncHandler take = [](GstBus*, GstMessage* message, void* self) {
        static_cast<Decoder*>(self)->onMessage(*gst::Message(message));
        return GST_BUS_DROP;
    };
    gst_bus_set_sync_handler(bus.get(), take, this, nullptr);
    if (!parts.sound)
        return;

    GstAppSinkCallbacks callbacks{};
    callbacks.eos = [](GstAppSink*, void* self) { static_cast<Decoder*>(self)->soundEnded_ = true; };
    callbacks.new_sample = [](GstAppSink* sink, void* self) {
        if (const gst::Sample sample{gst_app_sink_try_pull_sample(sink, 0)})
            static_cast<Decoder*>(self)->onSound(sample);
        return GST_FLOW_OK;
    };
    gst_app_sink_set_callbacks(parts.sound.get(), &callbacks, this, nullptr);
}

void Decoder::onMessage(GstMessage& message)
{
    if (message.type == GST_MESSAGE_ERROR) {
        fail(explainError(message));
    } else if (message.type == GST_MESSAGE_STREAM_STATUS && purpose_ == DecodePurpose::FirstFrame) {
        giveTaskItsOwnThread(message);
    } else if (message.type == GST_MESSAGE_ASYNC_DONE) {
        const std::scoped_lock lock(mutex_);
        prerolled_ = true;
        changed_.notify_all();
    }
}

void Decoder::onSound(const gst::Sample& sample)
{
    GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    GstMapInfo bytes;
    if (!gst_buffer_map(buffer, &bytes, GST_MAP_READ))
        return;
    soundtrack_->write(startOf(sample).value_or(soundtrack_->written()),
                       {reinterpret_cast<const Stereo*>(bytes.data), bytes.size / sizeof(Stereo)});
    gst_buffer_unmap(buffer, &bytes);

    const std::scoped_lock lock(mutex_);
    if (!std::exchange(soundBegan_, true))
        changed_.notify_all();
}

/// Keeps the first reason, since later errors follow from it.
void Decoder::fail(std::string reason)
{
    const std::scoped_lock lock(mutex_);
    if (!failure_)
        failure_ = std::move(reason);
    changed_.notify_all();
}

std::optional<std::string> Decoder::failure() const
{
    const std::scoped_lock lock(mutex_);
    if (!failure_ && !isLoaded_ && Clock::now() - createdAt_ > timeoutsUntilHung * startTimeout_)
        return tooSlow;
    return failure_;
}

/// Not until it plays, because each frame that waits costs 3 MB at 1080p.
void Decoder::decodeAhead()
{
    if (pictures_)
        gst_app_sink_set_max_buffers(pictures_.get(), framesAhead);
}

std::optional<VideoFrame> Decoder::takeFrame()
{
    const gst::Sample sample(pictures_ ? gst_app_sink_try_pull_sample(pictures_.get(), 0) : nullptr);
    auto picture = sample ? gst::pictureOf(sample) : std::nullopt;
    if (!picture)
        return std::nullopt;
    // A raw stream has no timestamps: each frame follows the last.
    const Seconds start = startOf(sample).value_or(lastFrameEnd_);
    lastFrameEnd_ = start + durationOf(sample);
    return VideoFrame{std::move(*picture), start, lastFrameEnd_};
}

bool Decoder::picturesEnded() const
{
    return !pictures_ || gst_app_sink_is_eos(pictures_.get());
}

} // namespace curio::media
