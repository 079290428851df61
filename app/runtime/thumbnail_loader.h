#pragma once

#include "app/kiosk/input/thumbnails.h"
#include "common/threads/message_queue.h"
#include "common/threads/wake_signal.h"

#include <thread>

namespace curio::runtime {

/// Decodes the pictures that screens ask for, without holding up the main thread.
class ThumbnailLoader {
public:
    /// Requests wait until then, so that none delays the first picture.
    void start();

    void request(kiosk::ThumbnailRequest request);
    std::vector<kiosk::Thumbnail> takeAll() { return results_.takeAll(); }

private:
    void work(const std::stop_token& stop);

    MessageQueue<kiosk::ThumbnailRequest> requests_;
    MessageQueue<kiosk::Thumbnail> results_;
    WakeSignal wake_;
    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::runtime
