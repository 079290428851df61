#pragma once

#include "vision/camera/simulated/scene.h"
#include "vision/camera/source.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace curio::vision {

/// The camera of `sim` and `bot`: 30 times a second it asks for the scene, and draws it.
std::unique_ptr<Source> openSimulatedSource(std::function<Scene()> scene, const std::stop_token& stop);

} // namespace curio::vision
