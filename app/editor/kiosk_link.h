#pragma once

#include "app/editor/json.h"
#include "common/threads/line_channel.h"

#include <atomic>
#include <thread>

namespace curio::editor {

/// The editor's end of its connection to the kiosk that started it. docs/developers/editor.md lists the
/// messages. Any thread may call it.
class KioskLink {
public:
    /// Without a socket there is no kiosk, and messages go nowhere.
    explicit KioskLink(std::optional<int> socket);
    ~KioskLink();

    bool exists() const { return channel_.has_value(); }
    bool hasClosed() const { return closed_; }

    void send(const Json& message);

    /// The kiosk's newest message of this type; null if there has been none since forget().
    Json newest(const std::string& type);
    void forget(const std::string& type);

private:
    void receive();

    std::optional<LineChannel> channel_;
    std::atomic<bool> closed_ = false;
    std::mutex mutex_;
    std::map<std::string, Json> newest_;
    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::editor
