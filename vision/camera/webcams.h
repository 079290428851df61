#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace curio::vision {

struct Webcam {
    std::filesystem::path device;
    std::string name;
};

/// The V4L2 nodes that can capture pictures, best first.
std::vector<Webcam> findWebcams();

} // namespace curio::vision
