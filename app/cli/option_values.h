// The values of options. Each reader throws std::invalid_argument, with the cure, for a value that will not
// do.
#pragma once

#include "common/time.h"
#include "vision/ball/ball_choice.h"

#include <filesystem>
#include <string>

namespace curio::cli {

Colour readColour(const std::string& text);
vision::BallSample readSample(const std::string& text);
PixelSize readWindowSize(const std::string& text);
Seconds readDuration(const std::string& text);
std::string readGameName(const std::string& text);
/// A game, or a kind of activity that has score boards.
std::string readScoredName(const std::string& text);
std::filesystem::path readPdfName(const std::string& text);

} // namespace curio::cli
