#pragma once

#include "content/entry_reader.h"

namespace curio::content {

/// Reads texts and clips, in every language at once, from parts of the map that the loader has left unread.
class ValueReader {
public:
    /// Clips join `activityClips`, in the show and in each of its translations.
    ValueReader(Show& show, Form& form);
    ~ValueReader();

    /// For each language. Empty if it will not do.
    std::vector<std::string> wording(const Node& node);

    /// Its place in `activityClips`.
    std::optional<std::size_t> clip(const Node& node);

private:
    Show& show_;
    Form& form_;
    FileFinder files_;
    EntryReader entries_;
};

} // namespace curio::content
