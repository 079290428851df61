#include "media/cache/prepare.h"

#include "common/av/picture_reader.h"
#include "media/decode/damage.h"
#include "media/decode/loudness.h"
#include "media/encode/mp4_writer.h"
#include "media/probe/playback_cost.h"

namespace curio::media {

namespace fs = std::filesystem;

namespace {

constexpr const char* lastClipKey = "the clip being prepared";

/// x264's fastest preset is also the fastest to decode, at a third of the time of a phone's video.
constexpr Encoding leadInEncoding{"ultrafast", 21, 1};
constexpr Encoding stillEncoding{"ultrafast", 12, 1};
constexpr Encoding wholeEncoding{"superfast", 20, 0};

/// Whether the original's decoder, started with the lead-in, will have reached this frame in time. It has to
/// open the file, and to decode from the keyframe before, with the processor time that the lead-in leaves.
bool canHandOver(Seconds sinceStart, Seconds sinceKeyframe)
{
    constexpr Seconds openingTime = 300ms;
    constexpr double slowestSpeed = 1.6; ///< times real time
    return sinceStart >= openingTime + sinceKeyframe / slowestSpeed;
}

class Preparer {
public:
    Preparer(const ClipCache& cache, const ProgressReporter& reporter) : cache_(cache), reporter_(reporter) {}

    /// Gives the result so far, or nothing for a clip that cannot be played.
    std::optional<Preparation> prepare(const Clip& clip, bool wholeCopies)
    try {
        const Digest key = ClipCache::keyOf(clip);
        wanted_.insert(key);
        auto found = cache_.find(key);
        if (found && (found->awaitsCopy ? !wholeCopies : found->copyEnd == 0s || exists(found->copy)))
            return found;

        cacheValue(lastClipKey, key);
        Preparation made{found ? found->gain : levellingGain(clip.file, clip.from, clip.to, reporter_.stop)};
        copyPictures(clip, wholeCopies, made);
        cache_.store(key, made);
        return cache_.find(key);
    } catch (const Stopped&) {
        throw;
    } catch (const std::runtime_error&) { // the player says why, when it is asked for the clip
        return std::nullopt;
    }

    /// So that making room for one clip does not take the copy of a later one.
    void keep(const Clip& clip)
    {
        if (const auto found = cache_.find(clip))
            wanted_.insert(found->copy.stem());
    }

private:
    void copyPictures(const Clip& clip, bool wholeCopies, Preparation& made) const
    {
        av::PictureOptions options = pictureOptionsFor(clip);
        const Seconds from = options.video.from;
        const bool whole = !reasonForCopy(inspect(clip.file), clip.file).empty();
        if (whole && !wholeCopies) {
            made.awaitsCopy = true;
            return;
        }
        if (whole)
            options.video = {.from = from, .maxSize = fullHd, .threads = 2};
        av::PictureReader pictures(clip.file, options);
        std::optional<VideoFrame> frame = pictures.next();
        if (!frame)
            return;
        made.length = pictures.length();
        const Seconds to = pictures.isStill() ? Seconds::max() : clip.to.value_or(Seconds::max());
        const Seconds copied = whole ? std::min(to, pictures.length()) - from : 0s;
        constexpr Seconds longestLeadIn = 10s;
        if (!cache_.makeRoom(std::lround(std::max(copied, longestLeadIn).count() * maxEncodedBytesPerSecond),
                             wanted_)) {
            made.awaitsCopy = true;
            return;
        }

        made.copy = cache_.temporaryFile();
        made.copyEnd = Preparation::whole;
        Mp4Writer writer(made.copy);
        writer.addPictures(*frame, whole                ? wholeEncoding
                                   : pictures.isStill() ? stillEncoding
                                                        : leadInEncoding);
        writer.start();
        const Seconds firstStart = frame->start - from;
        Seconds keyframe = frame->start;
        for (FrameRateLimit limit; frame && frame->start < to - 1ms; frame = pictures.next()) {
            if (reporter_.stop.stop_requested())
                throw Stopped();
            if (const av::TrackDecoder* decoder = pictures.decoder();
                !decoder || decoder->lastKeyframeAt() <= frame->start)
                keyframe = decoder ? decoder->lastKeyframeAt() : frame->start;
            const Seconds start = frame->start - from;
            if (!whole && start > firstStart &&
                (canHandOver(start, frame->start - keyframe) || start >= longestLeadIn)) {
                made.copyEnd = start;
                break;
            }
            if (limit.admits(start))
                writer.write(
                    VideoFrame{frame->picture, std::max(start, Seconds(0)), std::min(frame->end, to) - from});
        }
        writer.finish();
        if (pictures.decoder() && pictures.decoder()->lost() >= noticeableLoss) { // a copy would hide that
            made.copyEnd = 0s;
            remove(made.copy);
        }
    }

    const ClipCache& cache_;
    const ProgressReporter& reporter_;
    std::set<Digest> wanted_;
};

} // namespace

PrepareCounts prepareClips(const std::vector<Clip>& clips, const ClipCache& cache,
                           const ProgressReporter& reporter)
{
    Preparer preparer(cache, reporter);
    for (const Clip& clip : clips)
        preparer.keep(clip);
    PrepareCounts counts;
    const auto preparePass = [&](const std::vector<Clip>& some, bool wholeCopies) {
        std::vector<Clip> left;
        for (std::size_t index = 0; index < some.size(); ++index) {
            reporter.report({Progress::Step::Preparing, index, some.size(), some[index].file.filename()});
            const auto prepared = preparer.prepare(some[index], wholeCopies);
            if (!prepared) {
                ++counts.failed;
            } else if (prepared->awaitsCopy) {
                left.push_back(some[index]);
            } else {
                ++counts.ready;
                if (std::error_code evicted; exists(prepared->copy, evicted))
                    counts.bytes += file_size(prepared->copy);
            }
        }
        return left;
    };
    counts.withoutRoom = static_cast<int>(preparePass(preparePass(clips, false), true).size());
    return counts;
}

void giveUpOnLastClip(const ClipCache& cache)
{
    if (const auto key = cachedValue(lastClipKey))
        cache.store(*key, {.gain = cache.find(*key).value_or(Preparation()).gain});
}

} // namespace curio::media
