#pragma once

#include "vision/recognise/targets.h"

#include <opencv2/core.hpp>

namespace curio::bench {

/// Plays a 720p film through the real pipeline, in which a visitor never stops moving and holds up each cover
/// in turn. They are the first of the targets. `folder` takes the film.
void measureLive(const vision::Targets& targets, const std::vector<cv::Mat1b>& covers,
                 const std::filesystem::path& folder);

/// Of this process.
double residentMegabytes();

} // namespace curio::bench
