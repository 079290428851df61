// What passes between the kiosk and the parts that serve staff. The words are not phrases: they are for
// staff, and must not depend on a show that may be the trouble.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace curio::kiosk {

/// What a staff card asks of the machine.
enum class Errand { CheckUp, Export, ShutDown };

struct Finding {
    enum class Level { Good, Note, Bad };

    std::string topic;
    Level level = Level::Good;
    std::string text; ///< what was found and, if that is bad, the cure
};

struct Checkup {
    std::string version;
    std::vector<Finding> findings;
    std::vector<std::string> recentFaults; ///< newest first, each with its time
};

/// How things stand with a USB stick.
struct StickNotice {
    /// A Remark is a passing word about a stick with which there is nothing to do.
    enum class Phase { None, Remark, Working, Done, Refused };

    Phase phase = Phase::None;
    std::string headline;
    std::vector<std::string> details;
    std::string advice;             ///< what to do with the stick now
    std::optional<double> progress; ///< from 0 to 1
};

} // namespace curio::kiosk
