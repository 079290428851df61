#pragma once

#include "app/library/history/version.h"

namespace curio::library {

/// The versions of one show, in a hidden folder beside it. Each is a whole copy made of hard links, so a
/// file takes its room once. Failures throw std::runtime_error.
class History {
public:
    /// The current version is among them.
    static constexpr std::size_t maxVersions = 20;

    /// Editors overwrite a file in place, which would change every version that is linked to it. So the show
    /// shares only large files with its history, and has its own copy of the map and of each small file.
    static bool sharesWithShow(const std::filesystem::path& name, const KeptFile& file);

    /// Reads it, and makes nothing.
    explicit History(const std::filesystem::path& show);

    /// Newest first.
    const std::vector<Version>& versions() const { return versions_; }
    int nextNumber() const { return highestNumber_ + 1; }

    /// Stores a version whose files are in its `folder`. It does not count until accept().
    void prepare(const Version& version);
    std::optional<Version> prepared() const;
    void accept();
    void discard();

    /// For settings that were not known to go with the show when its newest version was kept.
    void addSettings(const std::filesystem::path& file, const std::optional<std::string>& bytes);

    /// What pruning every version but these would free.
    std::uintmax_t prunableBytes(const std::set<int>& spared) const;

    /// Removes the oldest version that is not spared. Returns whether there was one.
    bool pruneOldest(const std::set<int>& spared);

    /// Where hand-made files go when no version holds them any more. Nothing there is ever removed.
    std::filesystem::path handMadeFolder() const { return folder_ / "hand-made"; }

private:
    std::filesystem::path folder_;
    std::vector<Version> versions_;
    int highestNumber_ = 0;
};

} // namespace curio::library
