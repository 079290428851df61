#include "media/audio/mix/soundtrack.h"

#include <algorithm>

namespace curio::media {

namespace {

constexpr Frames ringBufferFrames = sampleRate / 2;

/// Long enough that a start, stop or pause does not click, and too short to be heard as a fade.
constexpr Frames fadeFrames = sampleRate / 125;
constexpr float fadeStep = 1.0F / fadeFrames;

/// Containers round their timestamps. Following each one exactly would crackle.
constexpr Frames timestampTolerance = sampleRate / 50;

} // namespace

Soundtrack::Soundtrack(double gain, std::optional<Seconds> limit)
    : gain_(static_cast<float>(gain)),
      limit_(limit ? framesIn(*limit) : INT64_MAX),
      ringBuffer_(ringBufferFrames)
{}

void Soundtrack::write(Seconds start, std::span<const Stereo> frames)
{
    const Frames gap = framesIn(start) - written_;
    if (gap > timestampTolerance || (gap > 0 && written_ == 0))
        append(gap, nullptr);
    else if (gap < -timestampTolerance)
        frames = frames.subspan(std::min<std::size_t>(-gap, frames.size()));
    append(std::ssize(frames), frames.data());
}

/// Without `frames`, silence.
void Soundtrack::append(Frames count, const Stereo* frames)
{
    while (count > 0 && !closed_) {
        writerWaiting_ = true;
        const Frames from = written_;
        const Frames fitting = std::min(count, played_ + ringBufferFrames - from);
        if (fitting == 0) {
            spaceFreed_.wait();
            continue;
        }
        writerWaiting_ = false;
        for (Frames frame = from; frame < from + fitting; ++frame)
            ringBuffer_[frame % ringBufferFrames] = frames ? *frames++ : Stereo{};
        written_ = from + fitting;
        count -= fitting;
    }
}

void Soundtrack::mixInto(std::span<Stereo> mix, Instant now)
{
    const bool stopping = paused_ || closed_;
    if (stopping && level_ == 0)
        return;

    const Frames available = std::min<Frames>(written_, limit_);
    Frames frame = played_;
    if (frame == 0)
        begunAt_ = now;
    startedAt_ = (now - timeOf(frame)).time_since_epoch().count();
    for (Stereo& out : mix) {
        if (stopping && level_ == 0)
            break;
        // Fading as the sound runs out covers both its end and a decoder that falls behind.
        const float headroom =
            static_cast<float>(std::clamp<Frames>(available - frame, 0, fadeFrames)) * fadeStep;
        level_ = std::clamp(level_ + (stopping ? -fadeStep : fadeStep), 0.0F, headroom);
        if (frame < available) {
            const Stereo& in = ringBuffer_[frame % ringBufferFrames];
            out.left += in.left * level_ * gain_;
            out.right += in.right * level_ * gain_;
        }
        ++frame;
    }
    played_ = frame;
    if (writerWaiting_.exchange(false))
        spaceFreed_.notify();
}

Seconds Soundtrack::position(Instant now) const
{
    const Seconds mixed = timeOf(played_);
    return std::clamp(now - Instant(Seconds(startedAt_)), Seconds(0), mixed);
}

std::optional<Instant> Soundtrack::begunAt() const
{
    return played_ > 0 ? std::optional(begunAt_.load()) : std::nullopt;
}

void Soundtrack::close()
{
    closed_ = true;
    spaceFreed_.notify();
}

} // namespace curio::media
