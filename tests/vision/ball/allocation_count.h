#pragma once

#include <cstddef>

namespace curio::test {

/// How many times this thread has called `new`. OpenCV's matrices call it too, for their bookkeeping.
std::size_t allocationsSoFar();

} // namespace curio::test
