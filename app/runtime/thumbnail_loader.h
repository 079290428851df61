#pragma once

#include "app/kiosk/events.h"
#include "common/threads/message_queue.h"

#include <thread>

namespace curio::runtime {

/// Decodes the pictures of the drawn idle screen, without holding up the main thread.
class ThumbnailLoader {
public:
    /// Starts afresh. A show that has idle clips needs none.
    void load(const content::Show& show);

    std::optional<kiosk::Thumbnails> take();

private:
    using Results = MessageQueue<kiosk::Thumbnails>;

    std::shared_ptr<Results> results_ = std::make_shared<Results>();
    std::jthread thread_;
};

} // namespace curio::runtime
