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

float distanceBetween(Stereo one, Stereo other)
{
    return std::max(std::abs(one.left - other.left), std::abs(one.right - other.right));
}

} // namespace

Soundtrack::Soundtrack() : ringBuffer_(ringBufferFrames) {}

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

bool Soundtrack::mixInto(std::span<Stereo> mix, Instant now, Soundtrack* follower)
{
    constexpr float decay = 0.99F; // to a hundredth in 10 ms
    const bool stopping = paused_ || closed_;
    if (stopping && level_ == 0)
        return false;

    const Frames end = end_;
    const Frames available = std::min<Frames>(written_, end);
    const Frames first = played_;
    const bool joins = follower && !follower->closed_ && !stopping && first <= end;
    if (first == 0)
        begunAt_ = now;
    startedAt_ = (now - timeOf(first)).time_since_epoch().count();
    Frames frame = first;
    for (Stereo& out : mix) {
        if (stopping && level_ == 0)
            break;
        // Fading as the sound runs out covers both its end and a decoder that falls behind.
        const Frames left = joins && available == end ? fadeFrames : available - frame;
        const float headroom = static_cast<float>(std::clamp<Frames>(left, 0, fadeFrames)) * fadeStep;
        level_ = std::clamp(level_ + (stopping ? -fadeStep : fadeStep), 0.0F, headroom);
        if (frame < end) {
            const Stereo in = frame < available ? ringBuffer_[frame % ringBufferFrames] : Stereo{};
            const Stereo mixed{in.left * level_ + joinOffset_.left, in.right * level_ + joinOffset_.right};
            out = {out.left + mixed.left, out.right + mixed.right};
            usualStep_ = std::max(usualStep_ * decay + 1e-9F, distanceBetween(mixed, last_));
            last_ = mixed;
            joinOffset_ = frame < 2 * fadeFrames ? Stereo{joinOffset_.left * decay, joinOffset_.right * decay}
                                                 : Stereo{};
        }
        ++frame;
    }
    played_ = frame;
    if (writerWaiting_.exchange(false))
        spaceFreed_.notify();
    if (!joins || frame < end)
        return false;
    follower->continueFrom(*this);
    follower->mixInto(mix.subspan(end - first), now + timeOf(end - first));
    return true;
}

/// A sound that was not made to loop has a step at the join, which would click.
void Soundtrack::continueFrom(const Soundtrack& before)
{
    level_ = 1;
    last_ = before.last_;
    const Stereo first = written_ > 0 ? ringBuffer_.front() : Stereo{};
    if (distanceBetween(first, last_) > 2 * before.usualStep_)
        joinOffset_ = {last_.left - first.left, last_.right - first.right};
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
