#pragma once

#include "vision/recognise/qr/attempt.h"

namespace curio::vision::qr {

struct CodeSearch {
    std::vector<Attempt> attempts;            ///< decoded or not, one for each position
    std::vector<FinderPattern> unusedFinders; ///< those outside every decoded code

    /// Whether a code was decoded, and no likely finder pattern is left over.
    bool complete() const;
};

/// Groups the finder patterns into codes and decodes them, likeliest first, as far as the budget allows.
CodeSearch searchForCodes(const Pyramid& pyramid, std::vector<FinderPattern> finders, WorkBudget& budget);

} // namespace curio::vision::qr
