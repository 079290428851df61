#pragma once

#include "common/image/picture.h"
#include "vision/camera/simulated/scene.h"

namespace curio::vision {

inline constexpr Colour cardPaper = rgb(0xfcfcfa);

/// What is printed on a card, at the size at which the simulated camera sees it. It is blank if it cannot be
/// drawn.
Picture faceOf(const Scene::Card& card);

} // namespace curio::vision
