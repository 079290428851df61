#pragma once

#include "media/decode/job_threads.h"
#include "media/decode/decoder.h"

namespace curio::media {

/// A clip that is loading, or loaded and good for one playing. Making and destroying one take no time: the
/// work is the crew's.
class Reel {
public:
    Reel(Clip clip, Purpose purpose, Seconds startTime, Crew& crew)
        : decoder_(std::make_shared<Decoder>(std::move(clip), purpose, startTime))
    {
        crew.start([decoder = decoder_, wanted = wanted_](const std::function<void()>& wake) {
            decoder->run([&] {
                if (*wanted)
                    wake();
            });
        });
    }

    ~Reel() { decoder_->dismiss(); }
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;

    /// Has the crew's owner woken when it loads or fails, unless it has already.
    void wakeWhenSettled() { *wanted_ = true; }

    Decoder& decoder() const { return *decoder_; }

private:
    std::shared_ptr<Decoder> decoder_;
    std::shared_ptr<std::atomic<bool>> wanted_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace curio::media
