// The part of Store that keeps counts by show, and copies itself.
#include "app/store/database.h"
#include "app/store/store.h"

#include <algorithm>

namespace curio::store {

namespace fs = std::filesystem;

namespace {

/// One spelling for each place. Empty stays empty.
std::string placeOf(const CountedShow& show)
{
    std::error_code asNamed;
    return show.mapFile.empty() ? "" : weakly_canonical(show.mapFile, asNamed);
}

} // namespace

std::optional<ShowId> Store::findShow(const CountedShow& show) const
{
    std::map<ShowId, int> sharedCodes;
    database_->run("SELECT show, code FROM labels", {}, [&](const Row& row) {
        sharedCodes[row.number(0)] += show.labels.contains(row.text(1)) ? 1 : 0;
    });
    std::optional<ShowId> best;
    std::tuple<bool, int, bool> bestMatch;
    database_->run("SELECT id, map, title FROM shows ORDER BY id", {}, [&](const Row& row) {
        std::error_code gone;
        const bool samePlace = row.text(1) == placeOf(show);
        const bool sameTitle = row.text(2) == show.title;
        const int shared = sharedCodes[row.number(0)];
        const bool moved =
            !samePlace && !show.mapFile.empty() && shared > 0 && !fs::exists(row.text(1), gone);
        if (const std::tuple match(samePlace, shared, sameTitle);
            (moved || (samePlace && (shared > 0 || sameTitle))) && match >= bestMatch) {
            best = row.number(0);
            bestMatch = match;
        }
    });
    return best;
}

ShowId Store::noteShow(const CountedShow& show)
{
    std::optional<ShowId> id;
    database_->transact([&] {
        if (id = findShow(show); !id)
            id = database_->number("INSERT INTO shows (map, title) VALUES ('', '') RETURNING id");
        database_->run("UPDATE shows SET map = ?2, title = ?3 WHERE id = ?1 AND (map, title) != (?2, ?3)",
                       {*id, placeOf(show), show.title});
        for (const auto& [code, label] : show.labels)
            database_->run("INSERT INTO labels VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET label = ?3 "
                           "WHERE label != ?3",
                           {*id, code, label});
    });
    return *id;
}

void Store::count(ShowId show, const Count& more)
{
    database_->run("INSERT INTO counts VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
                   "ON CONFLICT DO UPDATE SET started = started + ?5, finished = finished + ?6",
                   {show, more.day, more.kind, more.name, more.started, more.finished});
}

void Store::count(ShowId show, const CountPlay& play, const WallClock& when)
{
    database_->transact([&] {
        count(show, {when.date(), play.kind, play.name, play.finished ? 0 : 1, play.finished ? 1 : 0});
        if (play.finished)
            return;
        tally(show, {Tally::Kind::Hour, std::to_string(when.local.tm_hour)});
        tally(show, {Tally::Kind::Language, play.language});
    });
}

std::vector<Count> Store::counts(std::optional<ShowId> only) const
{
    // A row of no known show takes its label from the newest show that has its code.
    constexpr const char* query = R"(
        SELECT day, kind, name, sum(started), sum(finished),
               (SELECT label FROM labels WHERE kind = 'item' AND code = name AND counts.show IN (0, labels.show)
                ORDER BY labels.show DESC),
               (SELECT title FROM shows WHERE id = show), max(show)
        FROM counts WHERE ?1 < 0 OR show IN (0, ?1)
        GROUP BY day, kind, name, iif(?1 < 0, show, 0) ORDER BY day, kind DESC, name, show)";
    std::vector<Count> counts;
    database_->run(query, {only.value_or(-1)}, [&](const Row& row) {
        counts.push_back({row.text(0), row.text(1), row.text(2), static_cast<int>(row.number(3)),
                          static_cast<int>(row.number(4)), row.text(5), row.text(6), row.number(7)});
    });
    return counts;
}

void Store::tally(ShowId show, const Tally& more)
{
    database_->run("INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET sum = sum + "
                   "?4, times = times + ?5",
                   {show, static_cast<int>(more.kind), more.name, more.sum, more.times});
}

std::vector<Tally> Store::tallies(ShowId show) const
{
    std::vector<Tally> tallies;
    database_->run("SELECT kind, name, sum, times FROM tallies WHERE show = ? AND kind BETWEEN 0 AND 3",
                   {show}, [&](const Row& row) {
                       tallies.push_back({static_cast<Tally::Kind>(row.number(0)), row.text(1), row.number(2),
                                          static_cast<int>(row.number(3))});
                   });
    return tallies;
}

Contents Store::contents(const fs::path& showFolder) const
{
    Contents contents{.carryOvers = carryOvers()};
    database_->run("SELECT key, value FROM memory", {},
                   [&](const Row& row) { contents.memory[row.text(0)] = row.text(1); });
    std::vector<SavedScore> saved = scores();
    std::ranges::sort(saved, {}, &SavedScore::id);
    for (const SavedScore& one : saved)
        contents.scores.push_back(one.score);

    std::map<ShowId, Contents::ShowCounts> shows{{unknownShow, {}}};
    database_->run("SELECT id, map, title FROM shows", {}, [&](const Row& row) {
        if (showFolder.empty() || fs::path(row.text(1)).parent_path() == showFolder)
            shows[row.number(0)].show = {.title = row.text(2)};
    });
    database_->run("SELECT show, code, label FROM labels", {}, [&](const Row& row) {
        if (const auto show = shows.find(row.number(0)); show != shows.end() && show->second.show)
            show->second.show->labels[row.text(1)] = row.text(2);
    });
    for (const Count& count : counts())
        if (const auto show = shows.find(count.showId); show != shows.end())
            show->second.counts.push_back(count);
    for (auto& [id, show] : shows) {
        show.tallies = tallies(id);
        contents.shows.push_back(std::move(show));
    }
    return contents;
}

void Store::merge(const Contents& contents, const fs::path& mapFile)
{
    database_->transact([&] {
        for (const auto& [key, value] : contents.memory)
            remember(key, value);
        std::multiset<std::tuple<std::string, std::string, int, std::string>> kept;
        for (const auto& [id, score] : scores())
            kept.emplace(score.board.key(), score.name, score.value, score.day);
        for (const Score& score : contents.scores)
            if (!kept.extract({score.board.key(), score.name, score.value, score.day}))
                add({score});
        for (const games::CarryOver& carryOver : contents.carryOvers)
            saveIfBetter(carryOver);
        for (const auto& [show, counts, tallies] : contents.shows) {
            const ShowId id = show ? noteShow({mapFile, show->title, show->labels}) : unknownShow;
            for (const Count& count : counts)
                database_->run("INSERT INTO counts VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE "
                               "SET started = max(started, ?5), finished = max(finished, ?6)",
                               {id, count.day, count.kind, count.name, count.started, count.finished});
            for (const Tally& tally : tallies)
                database_->run("INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET "
                               "sum = ?4, times = ?5 WHERE times < ?5",
                               {id, static_cast<int>(tally.kind), tally.name, tally.sum, tally.times});
        }
    });
}

} // namespace curio::store
