#include "app/store/store_worker.h"

#include "app/store/database.h"
#include "common/overloaded.h"

#include <fmt/core.h>

#include <utility>

namespace curio::store {

namespace {

constexpr Seconds pollInterval = 1s;
constexpr std::size_t maxUnwritten = 10'000;

} // namespace

StoreWorker::StoreWorker(std::filesystem::path stateFolder, const Heartbeats& heartbeats, bool lasting)
    : folder_(std::move(stateFolder)),
      lasting_(lasting),
      thread_(std::bind_front(&StoreWorker::work, this, heartbeats))
{}

std::optional<std::string> StoreWorker::remembered(const std::string& key)
{
    std::optional<std::string> value;
    const std::scoped_lock lock(mutex_);
    attempt([&] { value = store_->remembered(key); });
    return value;
}

void StoreWorker::save(Record record)
{
    records_.push(std::move(record));
    wake_.notify();
}

void StoreWorker::work(const Heartbeats& heartbeats, const std::stop_token& stop)
{
    const auto heartbeat = heartbeats.registerThread("store");
    const std::stop_callback wake(stop, [this] { wake_.notify(); });
    do {
        flush();
        heartbeat->beat();
        wake_.waitFor(pollInterval);
    } while (!stop.stop_requested());
    flush();
}

void StoreWorker::flush()
{
    const std::scoped_lock lock(mutex_);
    for (Record& record : records_.takeAll())
        if (unwritten_.size() < maxUnwritten)
            unwritten_.push_back(std::move(record));

    const std::string day = WallClock::now().date();
    attempt([&] {
        for (; !unwritten_.empty(); unwritten_.pop_front())
            write(unwritten_.front());
        if (const std::pair version(day, store_->outsideChanges()); version != bookSent_ || unreportedEdit_) {
            events_.push(store_->scoreBook(day));
            bookSent_ = version;
        }
        if (const auto edit = std::exchange(unreportedEdit_, std::nullopt))
            events_.push(*edit);
        health_.report(true, "scores and counts are being saved again");
    });
}

/// After a failure the file is opened afresh: it may have been replaced, or its disk mounted again.
void StoreWorker::attempt(const std::function<void()>& task)
{
    try {
        if (!lasting_)
            throw std::runtime_error(
                "the data disk is damaged or missing; put Curio on a new drive, and restore an export");
        if (!store_)
            store_.emplace(folder_);
        task();
    } catch (const std::runtime_error& failure) {
        store_.reset();
        showId_.reset();
        const auto* error = dynamic_cast<const DatabaseError*>(&failure);
        if (error && error->meansDamage())
            setAside();
        health_.report(false, fmt::format("scores and counts cannot be saved in {}: {}",
                                          Store::fileIn(folder_).string(), failure.what()));
    }
}

void StoreWorker::write(const Record& record)
{
    const auto showId = [this] {
        if (!showId_)
            showId_ = show_ ? store_->noteShow(*show_) : unknownShow;
        return *showId_;
    };
    std::visit(Overloaded{[this](const SetValue& memory) { store_->remember(memory.key, memory.value); },
                          [this](const SaveScore& save) { lastScore_ = store_->add({save.score}); },
                          [this](const NameScore& naming) { store_->rename(lastScore_, naming.name); },
                          [this](const RemoveScores& removal) {
                              unreportedEdit_ = ScoresEdited{store_->remove(removal)};
                          },
                          [this](UndoRemoval) { unreportedEdit_ = ScoresEdited{store_->undoRemoval()}; },
                          [this](const games::CarryOver& carryOver) { store_->save(carryOver); },
                          [this](const CountedShow& show) {
                              show_ = show;
                              showId_ = store_->noteShow(*show_);
                          },
                          [&](const Tally& tally) { store_->tally(showId(), tally); },
                          [&](const CountPlay& play) { store_->count(showId(), play, WallClock::now()); }},
               record);
}

/// Never deleted: someone may yet get the scores out of it.
void StoreWorker::setAside()
{
    std::error_code failure;
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || exists(aside, failure); ++copy)
        aside = folder_ / fmt::format("damaged-{}-{}.db", WallClock::now().date(), copy);
    rename(Store::fileIn(folder_), aside, failure);
    if (failure)
        return;
    health_.report(false,
                   fmt::format("the saved scores were damaged, so they start afresh; the old file is now {}",
                               aside.string()));
    wake_.notify();
}

} // namespace curio::store
