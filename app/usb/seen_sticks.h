#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace curio::usb {

/// What the box remembers of sticks across restarts, as fingerprints of their folders.
class SeenSticks {
public:
    /// A set of fingerprints in a file. A failure to save is logged: it costs only a second look at a stick.
    class Fingerprints {
    public:
        explicit Fingerprints(std::filesystem::path file);

        bool contains(const std::string& fingerprint) const { return all_.contains(fingerprint); }
        void insert(const std::string& fingerprint);
        void replace(std::set<std::string> fingerprints);

    private:
        std::filesystem::path file_;
        std::set<std::string> all_;
    };

    explicit SeenSticks(const std::filesystem::path& stateFolder);

    Fingerprints imported; ///< the folders that the show last came from
    Fingerprints exported; ///< exports that this box made or restored, and the folders that lay beside them

    /// Counts an import as begun. Returns how many before it, in a row, were never ended.
    int beginImport();
    void endImport();

private:
    std::filesystem::path begunFile_;
};

} // namespace curio::usb
