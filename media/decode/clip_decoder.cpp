#include "media/decode/clip_decoder.h"

#include "common/av/picture_reader.h"
#include "media/cache/clip_cache.h"
#include "media/captions/caption_track.h"
#include "media/decode/damage.h"
#include "media/decode/loudness.h"
#include "media/decode/sound_reader.h"

#include <pthread.h>

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace curio::media {

namespace {

/// Enough to cover a slow scan, or the loading of another clip. Each costs 3 MB at 1080p.
constexpr std::size_t framesAhead = 5;

/// Decoded before the clock starts.
constexpr Seconds soundAhead = 100ms;

/// Of a clip whose loudness is not yet in the cache, this much is measured before it starts.
constexpr Seconds loudnessSample = 12s;

/// Each decoder thread costs a 1080p clip some 8 MB.
constexpr unsigned maxDecoderThreads = 3;

/// Until its copy is ready, HDR is tone-mapped as it plays, at a size for which that is fast enough.
constexpr PixelSize liveHdrSize{640, 360};

constexpr Seconds rounding = 1ms;

/// The length that a file states will not do: one that was cut short states too much, and some MP3 files only
/// estimate it. Sound that is a little longer than the pictures is an encoder's padding, and waiting for it
/// would hold the last frame of every loop. Where it is a little shorter, a loop would have a gap in it.
Seconds endOf(Seconds pictures, Seconds sound)
{
    const Seconds longer = sound - pictures;
    const bool soundDecides =
        pictures == 0s || longer > 100ms || (sound > 0s && longer > -25ms && longer < 2ms);
    return timeOf(framesIn(soundDecides ? sound : pictures));
}

Seconds lengthOf(const Clip& clip)
{
    const Seconds ofFile = av::Input(clip.file).length();
    return std::min(ofFile, clip.to.value_or(ofFile)) - clip.from;
}

std::vector<Seconds> slideEndsOf(const std::vector<Clip>& slides, Seconds length)
{
    constexpr Seconds shortestShare = 1s;
    Seconds left = length;
    for (const Clip& slide : slides)
        left -= slide.keepsStillTime ? slide.stillTime : 0s;
    const auto sharers = std::ranges::count(slides, false, &Clip::keepsStillTime);
    const Seconds share = std::max(left / std::max<double>(1, sharers), shortestShare);
    std::vector<Seconds> ends;
    ends.reserve(slides.size());
    for (const Clip& slide : slides)
        ends.push_back((ends.empty() ? 0s : ends.back()) + (slide.keepsStillTime ? slide.stillTime : share));
    ends.back() = std::max(ends.back(), length);
    return ends;
}

std::unique_ptr<av::PictureReader> openOriginal(const Clip& clip, Seconds from)
{
    av::PictureOptions options = pictureOptionsFor(clip);
    options.video.from += from;
    options.video.maxHdrSize = liveHdrSize;
    options.video.threads =
        static_cast<int>(std::min(std::thread::hardware_concurrency(), maxDecoderThreads));
    return std::make_unique<av::PictureReader>(clip.file, options);
}

} // namespace

ClipDecoder::ClipDecoder(Clip clip, bool useLeadIn, std::function<void()> onLoaded)
    : asked_(std::move(clip)), useLeadIn_(useLeadIn), onLoaded_(std::move(onLoaded))
{}

std::shared_ptr<ClipDecoder> ClipDecoder::start(Clip clip, bool useLeadIn, std::function<void()> onLoaded)
{
    auto decoder = std::make_shared<ClipDecoder>(std::move(clip), useLeadIn, std::move(onLoaded));
    decoder->spawn("clip pictures", [self = decoder.get()] { self->decodePictures(); });
    return decoder;
}

/// Detached, since one that hangs on a failing disk can never be joined.
void ClipDecoder::spawn(const char* name, std::function<void()> work)
{
    const std::scoped_lock lock(mutex_);
    std::thread([self = shared_from_this(), name, work = std::move(work)] {
        pthread_setname_np(pthread_self(), name);
        std::string failure;
        try {
            work();
        } catch (const std::exception& cause) {
            failure = cause.what();
        }
        self->update([&] {
            if (self->state_.failure.empty()) // later failures follow from the first
                self->state_.failure = failure;
            --self->threads_;
        });
    }).detach();
    ++threads_;
}

void ClipDecoder::update(const std::function<void()>& change)
{
    const std::scoped_lock lock(mutex_);
    change();
    if (!state_.loaded && state_.failure.empty() && soundBegun_ && (!frames_.empty() || state_.picturesEnd)) {
        state_.loaded = !frames_.empty() || state_.hasSound;
        state_.failure = state_.loaded ? "" : nothingToPlay;
    }
    if (!state_.end && state_.picturesEnd && state_.soundEnded) {
        state_.end = endOf(*state_.picturesEnd, soundtrack_->written());
        soundtrack_->setEnd(*state_.end);
    }
    if (onLoaded_ && (state_.loaded || !state_.failure.empty()))
        std::exchange(onLoaded_, nullptr)();
    changed_.notify_all();
}

void ClipDecoder::stop()
{
    soundtrack_->close();
    stop_.request_stop();
    update([this] {
        onLoaded_ = nullptr;
        frames_.clear();
    });
}

bool ClipDecoder::endsBy(Instant deadline)
{
    std::unique_lock lock(mutex_);
    return threads_ == 0 ||
           (deadline > Clock::now() && changed_.wait_until(lock, deadline, [this] { return threads_ == 0; }));
}

void ClipDecoder::decodePictures()
{
    const std::optional<Preparation> prepared = ClipCache().find(clip_);
    const bool skips = skipToResume();
    spawn("clip sound", [this, prepared] { decodeSound(prepared); });
    clip_.slides.empty() ? decodePictures(skips ? std::nullopt : prepared) : decodeSlides();
    update([this] { state_.picturesEnd = picturesDecoded_; });
}

bool ClipDecoder::skipToResume()
{
    constexpr Seconds shortestRest = 1s;
    if (clip_.resumeAt == 0s || !stillFormatOf(clip_.file).empty() ||
        clip_.resumeAt + shortestRest > lengthOf(clip_))
        return false;
    update([this] {
        clip_.from += clip_.resumeAt;
        state_.skipped = clip_.resumeAt;
    });
    return true;
}

void ClipDecoder::decodeSlides()
{
    std::vector<Seconds> ends = slideEndsOf(clip_.slides, lengthOf(asked_));
    const Seconds skipped = clip_.from - asked_.from;
    for (Seconds& end : ends)
        end -= skipped;
    update([&] {
        state_.still = true;
        state_.slideEnds = ends;
    });
    for (std::size_t index = 0; index < ends.size(); ++index) {
        const Seconds start = std::max(index == 0 ? 0s : ends[index - 1], Seconds(0));
        if (start >= ends[index])
            continue;
        const Clip& slide = clip_.slides[index];
        const auto prepared = ClipCache().find(slide);
        auto reader = prepared && prepared->isWhole() ? prepared->openCopy() : nullptr;
        const Seconds offset = start - (reader || !stillFormatOf(slide.file).empty() ? 0s : slide.from);
        update([&] { state_.prepared |= reader && start == 0s; });
        reader = reader ? std::move(reader) : openOriginal(slide, 0s);
        for (auto frame = reader->next(); frame && frame->start + offset < ends[index];
             frame = reader->next())
            if (!push({std::move(frame->picture), std::max(frame->start + offset, start),
                       std::min(frame->end + offset, ends[index])}))
                return;
        update([&] { picturesDecoded_ = ends[index]; });
    }
}

void ClipDecoder::decodePictures(const std::optional<Preparation>& prepared)
{
    const bool still = !stillFormatOf(clip_.file).empty();
    const Seconds origin = still ? 0s : clip_.from;
    const Seconds end = clip_.to && !still ? *clip_.to - clip_.from : Seconds::max();
    const auto pushAll = [&](av::PictureReader& reader, std::optional<VideoFrame> frame, Seconds offset,
                             const std::function<void()>& afterEach) {
        for (; frame && frame->start - offset < end - rounding;
             frame = reader.next(offset + soundtrack_->position(Clock::now()))) {
            frame->start -= offset;
            frame->end = std::min(frame->end - offset, end);
            if (!push(std::move(*frame)))
                return;
            afterEach();
        }
    };
    const auto begin = [&](Seconds stillLength, bool fromCache) {
        update([&] {
            state_.prepared = fromCache;
            state_.still = still;
            if (still)
                state_.slideEnds = {state_.length = stillLength};
        });
    };

    using Opened = std::pair<std::unique_ptr<av::PictureReader>, std::optional<VideoFrame>>;
    const auto open = [this](Seconds from) {
        auto reader = openOriginal(clip_, from);
        auto first = reader->next();
        return Opened(std::move(reader), std::move(first));
    };
    Opened original;
    if (auto copy = prepared && (useLeadIn_ || prepared->isWhole()) ? prepared->openCopy() : nullptr) {
        begin(prepared->length, true);
        // The original is opened once the first pictures are out, which thus have the processor to
        // themselves.
        std::future<Opened> opening;
        int pushed = 0;
        const auto startOpening = [&] {
            if (!opening.valid() && !prepared->isWhole())
                opening = std::async(std::launch::async, open, prepared->copyEnd);
        };
        pushAll(*copy, copy->next(), 0s, [&] {
            if (++pushed == 3)
                startOpening();
        });
        copy.reset();
        if (prepared->isWhole() || stop_.stop_requested())
            return;
        startOpening();
        original = opening.get();
    } else {
        original = open(0s);
        begin(original.first->length(), prepared && prepared->copyEnd == 0s && !original.second);
    }
    auto& [reader, first] = original;
    pushAll(*reader, std::move(first), origin, [&reader = *reader, this] { noteDamage(reader.decoder()); });
    noteDamage(reader->decoder());
}

/// Waits for room. Returns whether to go on.
bool ClipDecoder::push(VideoFrame frame)
{
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return frames_.size() < framesAhead || stop_.stop_requested(); });
    }
    update([&] {
        picturesDecoded_ = std::max(picturesDecoded_, frame.end);
        if (!stop_.stop_requested())
            frames_.push_back(std::move(frame));
    });
    return !stop_.stop_requested();
}

void ClipDecoder::decodeSound(const std::optional<Preparation>& prepared)
{
    auto input = stillFormatOf(clip_.file).empty() ? std::make_unique<av::Input>(clip_.file) : nullptr;
    if (input)
        setLength(input->length(), input->statesLength());
    readCaptions(input ? input->length() : 0s, input && input->track(AVMEDIA_TYPE_SUBTITLE));
    if (input && input->track(AVMEDIA_TYPE_AUDIO)) {
        SoundReader sound(clip_.file, std::move(input), clip_.from, clip_.to);
        const Seconds sampleEnd = std::min(asked_.from + loudnessSample, clip_.to.value_or(Seconds::max()));
        const double levelling = !clip_.levelled ? 1
                                 : prepared
                                     ? prepared->gain
                                     : levellingGain(clip_.file, asked_.from, sampleEnd, stop_.get_token());
        const auto gain = static_cast<float>(clip_.gain * levelling);
        while (auto chunk = stop_.stop_requested() ? std::nullopt : sound.next()) {
            for (Stereo& frame : chunk->frames)
                frame = {gain * frame.left, gain * frame.right};
            update([&] {
                state_.hasSound = true;
                soundBegun_ |= chunk->end() - clip_.from > soundAhead;
            });
            soundtrack_->write(chunk->start - clip_.from, chunk->frames);
            noteDamage(&sound.decoder());
        }
        noteDamage(&sound.decoder());
    }
    update([this] { soundBegun_ = state_.soundEnded = true; });
}

void ClipDecoder::setLength(Seconds ofFile, bool exact)
{
    const Seconds end = ofFile > 0s ? std::min(ofFile, clip_.to.value_or(ofFile)) : clip_.to.value_or(0s);
    if (end > 0s && clip_.from >= end)
        throw std::runtime_error(
            fmt::format("it is to start at {:.1f} s, but ends at {:.1f} s", clip_.from.count(), end.count()));
    update([&] {
        state_.length = std::max(end - clip_.from, Seconds(0));
        state_.lengthIsExact = exact;
    });
}

void ClipDecoder::readCaptions(Seconds fileLength, bool hasTrack)
{
    if (!clip_.captions.empty()) {
        std::vector<Captions> captions{loadCaptions(clip_.captions, fileLength)};
        for (const std::filesystem::path& file : clip_.translatedCaptions)
            captions.push_back(file == clip_.captions ? captions.front() : loadCaptions(file, fileLength));
        update([&] {
            for (const Captions& one : captions)
                state_.captionProblem = one.problem.empty() ? state_.captionProblem : one.problem;
            captions_ = std::move(captions);
        });
    } else if (hasTrack || !clip_.original.empty()) {
        spawn("clip captions", [this] {
            readCaptionTrack(clip_.original.empty() ? clip_.file : clip_.original, clip_.from,
                             stop_.get_token(), [this](CaptionCue cue) {
                                 update([&] { captions_.front().cues.push_back(std::move(cue)); });
                             });
        });
    }
}

void ClipDecoder::noteDamage(const av::TrackDecoder* decoder)
{
    if (decoder && decoder->lost() >= noticeableLoss)
        update([&] { state_.damage = lossIn(*decoder); });
}

DecodeState ClipDecoder::state() const
{
    const std::scoped_lock lock(mutex_);
    return state_;
}

std::optional<VideoFrame> ClipDecoder::takeFrame(Seconds time)
{
    const std::scoped_lock lock(mutex_);
    if (frames_.empty() || frames_.front().start > time)
        return std::nullopt;
    VideoFrame frame = std::move(frames_.front());
    frames_.pop_front();
    changed_.notify_all();
    return frame;
}

Seconds ClipDecoder::picturesDecoded() const
{
    const std::scoped_lock lock(mutex_);
    return picturesDecoded_;
}

std::vector<std::string> ClipDecoder::captionsAt(Seconds time) const
{
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> texts;
    texts.reserve(captions_.size());
    for (const Captions& captions : captions_)
        texts.push_back(captions.textAt(clip_.from + time));
    return texts;
}

} // namespace curio::media
