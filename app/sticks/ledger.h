#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace curio::sticks {

/// The fingerprints of the folders that are not to be imported again, kept across restarts.
class Ledger {
public:
    explicit Ledger(const std::filesystem::path& stateFolder);

    bool has(const std::string& fingerprint) const { return fingerprints_.contains(fingerprint); }

    /// A failure to save is logged: it costs only a second import, after a restart.
    void replace(std::set<std::string> fingerprints);
    /// Counts an import as begun. Returns how many before it, in a row, were never ended.
    int beginImport();
    void endImport();

private:
    std::filesystem::path file_;
    std::filesystem::path begunFile_;
    std::set<std::string> fingerprints_;
};

} // namespace curio::sticks
