#pragma once

#include "media/sound/device_status.h"
#include "media/sound/mix_clock.h"

#include <cstdint>
#include <string>
#include <thread>

namespace curio::media {

/// Keeps a sound device open and fed, whenever there is one. Make and destroy it on the thread that starts
/// SDL's other parts, since SDL counts their users without a lock; the slow work is on a thread of its own.
class SoundCard {
public:
    /// `name` is part of a device's name; empty for the default device.
    SoundCard(std::string name, MixClock& clock, Mailbox<DeviceNews>& news);
    ~SoundCard();

private:
    void keepOpen(const std::stop_token& stop);
    std::uint32_t open();
    void playUntilLost(std::uint32_t device, const std::stop_token& stop);

    std::string name_;
    MixClock& clock_;
    DeviceStatus status_;
    bool sdlStarted_;
    std::jthread thread_;
};

} // namespace curio::media
