#include "app/store/keeper.h"

#include "app/store/database.h"
#include "common/overloaded.h"

#include <fmt/core.h>

#include <utility>

namespace curio::store {

namespace {

constexpr Seconds lookTime = 1s;
constexpr std::size_t mostUnwritten = 10'000;

} // namespace

Keeper::Keeper(std::filesystem::path stateFolder, const Vitals& vitals, bool lasting)
    : folder_(std::move(stateFolder)),
      lasting_(lasting),
      thread_(std::bind_front(&Keeper::work, this, vitals))
{}

std::optional<std::string> Keeper::remembered(const std::string& key)
{
    std::optional<std::string> value;
    const std::scoped_lock lock(mutex_);
    attempt([&] { value = store_->remembered(key); });
    return value;
}

void Keeper::keep(kiosk::Record record)
{
    records_.post(std::move(record));
    bell_.ring();
}

void Keeper::work(const Vitals& vitals, const std::stop_token& stop)
{
    const auto pulse = vitals.enrol("store");
    const std::stop_callback wake(stop, [this] { bell_.ring(); });
    do {
        catchUp();
        pulse->beat();
        bell_.waitFor(lookTime);
    } while (!stop.stop_requested());
    catchUp();
}

void Keeper::catchUp()
{
    const std::scoped_lock lock(mutex_);
    for (kiosk::Record& record : records_.collect())
        if (unwritten_.size() < mostUnwritten)
            unwritten_.push_back(std::move(record));

    const std::string day = today();
    attempt([&] {
        for (; !unwritten_.empty(); unwritten_.pop_front())
            write(unwritten_.front());
        if (const std::pair version(day, store_->outsideChanges()); version != bookTold_) {
            news_.post(store_->scoreBook(day));
            bookTold_ = version;
        }
        tell(true, "scores and counts are being saved again");
    });
    if (!bookTold_ || bookTold_->first != day) { // with no store, the kiosk still keeps a book for the day
        news_.post(kiosk::ScoreBook{.today = day});
        bookTold_ = {day, -1};
    }
}

/// After a failure the file is opened afresh: it may have been replaced, or its disk mounted again.
void Keeper::attempt(const std::function<void()>& task)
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
        tell(false, fmt::format("scores and counts cannot be saved in {}: {}",
                                Store::fileIn(folder_).string(), failure.what()));
    }
}

void Keeper::write(const kiosk::Record& record)
{
    using namespace kiosk;
    std::visit(Overloaded{[this](const Remember& memory) { store_->remember(memory.key, memory.value); },
                          [this](const SaveScore& save) { lastScore_ = store_->add({save.score}); },
                          [this](const NameScore& naming) { store_->rename(lastScore_, naming.name); },
                          [this](const CountedShow& show) {
                              show_ = show;
                              showId_ = store_->noteShow(*show_);
                          },
                          [this](const CountPlay& play) {
                              if (!showId_)
                                  showId_ = show_ ? store_->noteShow(*show_) : unknownShow;
                              store_->count(*showId_, {today(), play.kind, play.name, play.finished ? 0 : 1,
                                                       play.finished ? 1 : 0});
                          }},
               record);
}

/// Never deleted: someone may yet get the scores out of it.
void Keeper::setAside()
{
    std::error_code failure;
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || exists(aside, failure); ++copy)
        aside = folder_ / fmt::format("damaged-{}-{}.db", today(), copy);
    rename(Store::fileIn(folder_), aside, failure);
    if (failure)
        return;
    tell(false, fmt::format("the saved scores were damaged, so they start afresh; the old file is now {}",
                            aside.string()));
    bell_.ring();
}

void Keeper::tell(bool working, const std::string& message)
{
    if (std::exchange(working_, working) != working)
        news_.post(DeviceNews{DeviceNews::Device::Store, working, message});
}

} // namespace curio::store
