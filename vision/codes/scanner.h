#pragma once

#include "vision/sightings.h"

#include <vector>

namespace curio::vision {

/// Reads the QR codes in unmirrored pictures, dark on light or light on dark. One thread at a time may use
/// it.
class Scanner {
public:
    /// Tries everything it knows on one picture.
    static std::vector<Code> scanStill(const Picture& picture);

    /// For a camera's frames, in order. Spreads its rarer tries over them, so a code may take two frames to
    /// be noticed.
    std::vector<Code> scanNext(const Picture& picture);

private:
    bool invertNext_ = true;
};

} // namespace curio::vision
