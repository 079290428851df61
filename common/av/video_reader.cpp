#include "common/av/video_reader.h"

#include <cmath>
#include <utility>

namespace curio::av {

VideoReader::VideoReader(const std::filesystem::path& file, std::unique_ptr<Input> input,
                         const VideoOptions& options)
    : decoder_(file, std::move(input), AVMEDIA_TYPE_VIDEO, 0, options.threads),
      filter_(decoder_.track(), options.maxSize, options.maxHdrSize),
      from_(options.from)
{}

/// A frame's stated duration is wrong where the frame rate varies, so only the frame after it shows its end.
void VideoReader::pushFirst()
{
    constexpr Seconds rounding = 1ms;
    const Seconds from = *std::exchange(from_, std::nullopt);
    decoder_.allowSkippingBefore(from);
    decoder_.seek(from);
    std::optional<DecodedFrame> before;
    std::optional<DecodedFrame> frame = decoder_.next();
    for (; frame && frame->start < from - rounding; frame = decoder_.next())
        before = std::move(frame);
    if (before && (frame ? frame->start : before->end) > from + rounding) {
        before->end = frame ? frame->start : before->end;
        filter_.push(std::move(*before));
    }
    if (frame)
        filter_.push(std::move(*frame));
    lastPushed_ = from;
}

std::optional<VideoFrame> VideoReader::next(Seconds dueAfter)
{
    std::optional<VideoFrame> frame = decodeNext(dueAfter);
    if (!frame)
        return frame;
    if (lastEnd_ && dueAfter > *lastEnd_ && frame->start > *lastEnd_ && frame->end > frame->start)
        frame->skippedBefore =
            static_cast<int>(std::lround((frame->start - *lastEnd_) / (frame->end - frame->start)));
    lastEnd_ = frame->end;
    return frame;
}

std::optional<VideoFrame> VideoReader::decodeNext(Seconds dueAfter)
{
    constexpr Seconds longestSkip = 250ms; // so that a video that never catches up still moves
    if (from_)
        pushFirst();
    decoder_.allowSkippingBefore(dueAfter);
    while (true) {
        if (auto frame = filter_.pop())
            return frame;
        auto frame = decoder_.next();
        if (!frame) {
            filter_.flush();
            return filter_.pop();
        }
        if (frame->end >= dueAfter || frame->start >= lastPushed_ + longestSkip) {
            lastPushed_ = frame->start;
            filter_.push(std::move(*frame));
        }
    }
}

bool canDecode(const char* codec)
{
    const AVCodecDescriptor* descriptor = avcodec_descriptor_get_by_name(codec);
    return descriptor && avcodec_find_decoder(descriptor->id);
}

} // namespace curio::av
