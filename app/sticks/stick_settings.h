// The two files on a stick that are for the box, and no part of the show.
#pragma once

#include "app/sticks/survey.h"
#include "content/settings.h"

namespace curio::sticks {

struct StickSettings {
    std::optional<std::string> text; ///< of its settings.yaml
    content::Settings settings;
    std::string key; ///< from its key.txt
    Problems problems;

    bool opens(const std::string& boxKey) const
    {
        return boxKey.empty() || key == boxKey || settings.stickKey == boxKey;
    }
};

/// Reads those files, and takes them out of the survey.
StickSettings takeSettings(Survey& files);

} // namespace curio::sticks
