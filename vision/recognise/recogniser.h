#pragma once

#include "vision/observations.h"

#include <vector>

namespace curio::vision {

/// What a recogniser found in one picture.
struct Scan {
    std::vector<Code> codes;
    std::vector<UnreadCode> unreadCodes;
};

/// Finds one kind of code in pictures. One thread at a time may use it.
class Recogniser {
public:
    virtual ~Recogniser() = default;

    /// For a camera's or a film's frames, in order. Frames may be skipped, and may change size.
    virtual Scan scanNext(const Picture& picture) = 0;

    /// For its thread and the log: at most 15 characters.
    virtual const char* name() const = 0;
};

} // namespace curio::vision
