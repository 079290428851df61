#pragma once

#include "app/cli/exit_status.h"
#include "vision/ball/ball_choice.h"

#include <filesystem>

namespace curio::cli {

struct TrackOptions {
    std::filesystem::path film;
    vision::BallChoice ball;
    bool json = false;
};

/// `curio track`: prints where the ball is in each frame of a video.
ExitStatus track(const TrackOptions& options);

} // namespace curio::cli
