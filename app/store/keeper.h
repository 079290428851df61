#pragma once

#include "app/kiosk/records.h"
#include "app/store/store.h"
#include "common/device_news.h"
#include "common/doorbell.h"
#include "common/mailbox.h"
#include "common/vitals.h"

#include <deque>
#include <functional>
#include <thread>

namespace curio::store {

/// Works the store from a thread of its own, since a disk can take seconds. A store that fails is news, never
/// a reason to stop: records wait in memory until it works again. One thread may call it.
class Keeper {
public:
    /// The score book comes at the start, at midnight, and when `curio scores` has changed it.
    using News = std::variant<kiosk::ScoreBook, DeviceNews>;

    /// If what is written there is not `lasting`, it saves nothing and says so.
    explicit Keeper(std::filesystem::path stateFolder, const Vitals& vitals = {}, bool lasting = true);

    /// Waits for the disk, so it is for start-up only.
    std::optional<std::string> remembered(const std::string& key);

    void keep(kiosk::Record record);
    std::vector<News> collect() { return news_.collect(); }

private:
    void work(const Vitals& vitals, const std::stop_token& stop);
    void catchUp();
    void attempt(const std::function<void()>& task);
    void write(const kiosk::Record& record);
    void setAside();
    void tell(bool working, const std::string& message);

    const std::filesystem::path folder_;
    const bool lasting_;
    Mailbox<kiosk::Record> records_;
    Mailbox<News> news_;
    Doorbell bell_;

    std::mutex mutex_; ///< guards the rest
    std::optional<Store> store_;
    std::deque<kiosk::Record> unwritten_;
    ScoreId lastScore_ = 0;
    std::optional<kiosk::CountedShow> show_;
    std::optional<ShowId> showId_;                                 ///< in the file that is open
    std::optional<std::pair<std::string, std::int64_t>> bookTold_; ///< its day, and the changes it included
    bool working_ = true;

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::store
