#pragma once

#include "app/store/records.h"
#include "app/store/store.h"
#include "common/device_event.h"
#include "common/threads/heartbeats.h"
#include "common/threads/message_queue.h"
#include "common/threads/wake_signal.h"

#include <deque>
#include <functional>
#include <thread>

namespace curio::store {

/// Works the store from a thread of its own, since a disk can take seconds. A store that fails is an event,
/// never a reason to stop: records wait in memory until it works again. One thread may call it.
class StoreWorker {
public:
    /// The score book comes at the start, at midnight, and when staff have changed it.
    using Event = std::variant<ScoreBook, ScoresEdited, DeviceEvent>;

    /// If what is written there is not `lasting`, it saves nothing and says so.
    explicit StoreWorker(std::filesystem::path stateFolder, const Heartbeats& heartbeats = {},
                         bool lasting = true);

    /// Waits for the disk, so it is for start-up only.
    std::optional<std::string> remembered(const std::string& key);

    void save(Record record);
    std::vector<Event> takeAll() { return events_.takeAll(); }

private:
    void work(const Heartbeats& heartbeats, const std::stop_token& stop);
    void flush();
    void attempt(const std::function<void()>& task);
    void write(const Record& record);
    void setAside();

    const std::filesystem::path folder_;
    const bool lasting_;
    MessageQueue<Record> records_;
    MessageQueue<Event> events_;
    WakeSignal wake_;

    std::mutex mutex_; ///< guards the rest
    std::optional<Store> store_;
    std::deque<Record> unwritten_;
    std::optional<ScoresEdited> unreportedEdit_;
    ScoreId lastScore_ = 0;
    std::optional<CountedShow> show_;
    std::optional<ShowId> showId_;                                 ///< in the file that is open
    std::optional<std::pair<std::string, std::int64_t>> bookSent_; ///< its day, and the changes it included
    DeviceReporter health_{Device::Store, [this](DeviceEvent event) { events_.push(std::move(event)); }};

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::store
