#pragma once

#include "vision/observations.h"

#include <memory>
#include <vector>

namespace curio::vision {

struct Scan {
    std::vector<Code> codes;
    std::vector<UnreadCode> unreadCodes;
};

/// Reads the QR codes in pictures. One thread at a time may use it.
class Scanner {
public:
    enum class Pace {
        Live,     ///< takes the dearer searches in turn, so a hard code may take three frames to be noticed
        Thorough, ///< tries everything on every frame
    };

    explicit Scanner(Pace pace = Pace::Live);
    ~Scanner();

    /// Tries everything it knows on one picture.
    static std::vector<Code> scanStill(const Picture& picture);

    /// For a camera's or a film's frames, in order. Looks hardest where codes just were, and merges what
    /// several frames show of a code that no one of them reads.
    Scan scanNext(const Picture& picture);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::vision
