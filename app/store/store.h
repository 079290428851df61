#pragma once

#include "app/kiosk/records.h"

#include <cstdint>
#include <filesystem>
#include <memory>

namespace curio::store {

using ScoreId = std::int64_t;

struct SavedScore {
    ScoreId id = 0;
    kiosk::Score score;
};

/// How often something was started and finished on one day.
struct Count {
    using Kind = kiosk::CountPlay::Kind;

    std::string day;
    Kind kind = Kind::Item;
    std::string name; ///< the item's code, or the game
    int started = 0;
    int finished = 0;

    bool operator==(const Count&) const = default;
};

/// The local date, as 2026-12-25.
std::string today();

/// What the kiosk learns and counts, in one SQLite file. Each call is kept whole or not at all, whenever the
/// power goes. Failures throw std::runtime_error.
class Store {
public:
    static std::filesystem::path fileIn(const std::filesystem::path& stateFolder);

    /// Makes the folder and the file if need be, and brings an older file up to date. Refuses a file from a
    /// newer release, without touching it.
    explicit Store(const std::filesystem::path& stateFolder);
    ~Store();

    std::optional<std::string> remembered(const std::string& key) const;
    void remember(const std::string& key, const std::string& value);

    /// Returns the last one's id.
    ScoreId add(const std::vector<kiosk::Score>& scores);
    void rename(ScoreId id, const std::string& name);
    void remove(const std::vector<ScoreId>& ids);

    /// Every score, board by board, best first.
    std::vector<SavedScore> scores() const;

    /// Only those with a place on some board, on this day or for all time.
    kiosk::ScoreBook scoreBook(const std::string& day) const;

    /// Adds to the day's count.
    void count(const Count& more);
    std::vector<Count> counts() const;

    /// Changes whenever another program has written to the file.
    std::int64_t outsideChanges() const;

private:
    std::unique_ptr<class Database> database_;
};

} // namespace curio::store
