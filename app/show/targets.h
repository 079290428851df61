#pragma once

#include "content/model/show.h"
#include "vision/recognise/targets.h"

namespace curio::show {

/// The barcodes and pictures of its items, in every language.
vision::Targets targetsOf(const content::Show& show);

} // namespace curio::show
