#pragma once

#include "vision/recognise/qr/locate/finder_triple.h"

namespace curio::vision::qr {

/// The versions that a code with these finder patterns may have, likeliest first: at most three. None if
/// the budget runs out.
std::vector<int> likelyVersions(const InkSampler& sampler, const FinderTriple& triple, WorkBudget& budget);

} // namespace curio::vision::qr
