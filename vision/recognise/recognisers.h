#pragma once

#include "vision/recognise/recogniser.h"

#include <memory>

namespace curio::vision {

/// One for each kind of code, in the order of CodeKind.
std::vector<std::unique_ptr<Recogniser>> makeRecognisers(Recogniser::Pace pace);

} // namespace curio::vision
