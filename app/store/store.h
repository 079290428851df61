#pragma once

#include "app/store/records.h"
#include "common/wall_clock.h"

#include <cstdint>
#include <filesystem>
#include <memory>

namespace curio::store {

using ScoreId = std::int64_t;
using ShowId = std::int64_t;

/// Of the counts in a database of format 1, which did not tell shows apart.
constexpr ShowId unknownShow = 0;

struct SavedScore {
    ScoreId id = 0;
    Score score;
};

/// How often something was started and finished on one day.
struct Count {
    std::string day;
    std::string kind = itemKind;
    std::string name; ///< the item's code, the game, or the activity's name
    int started = 0;
    int finished = 0;
    std::string label{}; ///< the last that the item had
    std::string show{};  ///< its title
    ShowId showId = unknownShow;

    bool operator==(const Count&) const = default;
};

/// All that an export holds of a store.
struct Contents {
    struct ShowCounts {
        std::optional<CountedShow> show;
        std::vector<Count> counts;
        std::vector<Tally> tallies{};
    };

    std::map<std::string, std::string> memory;
    std::vector<Score> scores; ///< oldest first
    std::vector<ShowCounts> shows;
    std::vector<games::CarryOver> carryOvers{};
};

/// What the kiosk learns and counts, in one SQLite file. Each call is kept whole or not at all, whenever the
/// power goes. Failures throw std::runtime_error.
class Store {
public:
    static std::filesystem::path fileIn(const std::filesystem::path& stateFolder);

    /// Makes the folder and the file if need be, and brings an older file up to date. Refuses a file from a
    /// newer release, without touching it.
    explicit Store(const std::filesystem::path& stateFolder);
    ~Store();

    /// In memory, so that the file is not changed, even if it is of an older format.
    static Store copyOf(const std::filesystem::path& file);

    std::optional<std::string> remembered(const std::string& key) const;
    void remember(const std::string& key, const std::string& value);

    /// Returns the last one's id.
    ScoreId add(const std::vector<Score>& scores);
    void rename(ScoreId id, const std::string& name);

    /// They are kept out of sight, for undoRemoval().
    void remove(const std::vector<ScoreId>& ids);

    /// Returns how many.
    int remove(const RemoveScores& removal);

    /// Brings back the scores that were removed last. Returns how many.
    int undoRemoval();

    /// Every score, board by board, best first.
    std::vector<SavedScore> scores() const;

    /// Replaces its board's.
    void save(const games::CarryOver& carryOver);

    /// Keeps whichever has the better mark: this, or its board's.
    void saveIfBetter(const games::CarryOver& carryOver);

    /// One is out of sight for as long as the score that it goes with is removed.
    std::vector<games::CarryOver> carryOvers() const;

    /// Only those with a place on some board: on this day, in its week or for all time.
    ScoreBook scoreBook(const std::string& day) const;

    /// A show stays the same one for as long as it keeps its place and either its title or any of its items.
    /// One that has been moved is known by its items.
    std::optional<ShowId> findShow(const CountedShow& show) const;

    /// Finds or adds it, and keeps its labels.
    ShowId noteShow(const CountedShow& show);

    /// Adds to the day's count.
    void count(ShowId show, const Count& more);
    /// The same, and tallies the hour and the language of a start.
    void count(ShowId show, const CountPlay& play, const WallClock& when);

    /// Of every show, or `only` of one together with those of no known show.
    std::vector<Count> counts(std::optional<ShowId> only = {}) const;

    void tally(ShowId show, const Tally& more);
    std::vector<Tally> tallies(ShowId show) const;

    /// With only the shows that have been in this folder, unless it is empty.
    Contents contents(const std::filesystem::path& showFolder) const;

    /// Adds what this store lacks, with each show at this place. Merging twice changes nothing.
    void merge(const Contents& contents, const std::filesystem::path& mapFile);

    /// Changes whenever another program has written to the file.
    std::int64_t outsideChanges() const;

private:
    explicit Store(std::unique_ptr<class Database> database);

    std::unique_ptr<class Database> database_;
};

} // namespace curio::store
