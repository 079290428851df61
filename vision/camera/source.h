#pragma once

#include "common/image/picture.h"
#include "common/time.h"

#include <optional>

namespace curio::vision {

/// A frame before it is numbered.
struct Capture {
    Picture picture;
    Instant takenAt;
};

/// An open camera of any kind. Failures are thrown as std::runtime_error, with a message for staff.
class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// Waits for the next picture. Nothing when there will be no more, or when asked to stop.
    virtual std::optional<Capture> next() = 0;

    /// Whether opening it again could fix the failure just thrown.
    virtual bool worthReopening() const { return true; }
};

} // namespace curio::vision
