// The former name, for the camera's tests until they use the new one.
#pragma once

#include "tests/vision/ball/ball_scene.h"

namespace curio::test {
using Stage = BallScene;
} // namespace curio::test
