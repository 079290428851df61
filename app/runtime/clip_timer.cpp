#include "app/runtime/clip_timer.h"

#include <utility>

namespace curio::runtime {

namespace {

/// A clip that is still on its first frame after this long is a picture or a sound file, or as good as one.
constexpr Seconds slowestMotion = 1s;

} // namespace

void ClipTimer::shown(const media::ClipView& view, Instant now)
{
    countDropped(view);
    if (slides_ && view.play == slides_->play && view.slide > slide_) {
        slides_->name = slides_->slideNames.at(slide_ = view.slide);
        logPlayed(events_, *slides_, 0s);
    }
    if (!start_ || view.play != start_->clip.play)
        return;
    if (!start_->firstFrame) {
        start_->firstFrame = now - start_->askedAt;
        slide_ = view.slide;
        slides_ = start_->clip.slideNames.empty() ? std::nullopt : std::optional(start_->clip);
        if (slides_)
            start_->clip.name = slides_->slideNames.at(slide_);
        logPlayed(events_, start_->clip, *start_->firstFrame);
        faults_.reportClipPlaying(start_->clip.name);
        if (start_->clip.role != kiosk::Role::Item || start_->clip.continues)
            return start_.reset();
        summary_.playing.add(*start_->firstFrame);
    }
    if (view.runningSince && (view.frame > 0 || !view.picture || view.position > slowestMotion))
        finishStart(view, now);
}

void ClipTimer::countDropped(const media::ClipView& view)
{
    if (std::exchange(lastPlay_, view.play) != view.play)
        nextFrame_ = 0;
    summary_.droppedFrames += std::max<std::int64_t>(0, view.frame - nextFrame_);
    nextFrame_ = view.frame + 1;
}

void ClipTimer::finishStart(const media::ClipView& view, Instant now)
{
    const StartTimes times{.readiness = view.readiness,
                           .firstFrame = *start_->firstFrame,
                           .motion = view.frame > 0 ? std::optional(now - start_->askedAt) : std::nullopt,
                           .sound = *view.runningSince - start_->askedAt};
    if (times.motion)
        summary_.moving.add(*times.motion);
    summary_.sounding.add(times.sound);
    logStarted(events_, start_->clip, times);
    start_.reset();
}

} // namespace curio::runtime
