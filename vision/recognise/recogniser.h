#pragma once

#include "vision/observations.h"
#include "vision/recognise/targets.h"

#include <functional>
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
    enum class Pace {
        Live,     ///< spreads its costly searches over several frames
        Thorough, ///< runs every search on every frame
    };

    /// Is told the share of the work that is done, and returns false to abandon it.
    using KeepGoing = std::function<bool(double share)>;

    virtual ~Recogniser() = default;

    /// In place of the targets before. It may take a while.
    virtual void lookFor(const Targets& /*targets*/, const KeepGoing& /*keepGoing*/) {}

    /// Whether there is any use in scanning.
    virtual bool hasTargets() const { return true; }

    /// The camera's view before any visitor came. What has stayed where it is in this, nobody is holding up.
    virtual void setScenery(const Picture& /*picture*/) {}

    /// For a camera's or a film's frames, in order. Frames may be skipped, and may change size.
    virtual Scan scanNext(const Picture& picture) = 0;

    /// The next picture has nothing to do with those before.
    virtual void forgetFrames() = 0;

    /// For its thread and the log: at most 15 characters.
    virtual const char* name() const = 0;
};

} // namespace curio::vision
