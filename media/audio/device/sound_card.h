#pragma once

#include "media/audio/device/mix_clock.h"
#include "media/audio/engine.h"

#include <cstdint>
#include <string>
#include <thread>

namespace curio::media {

/// Keeps a sound device open and fed, whenever there is one. Make and destroy it on the thread that starts
/// SDL's other parts, since SDL counts their users without a lock; the slow work is on a thread of its own.
class SoundCard {
public:
    SoundCard(const AudioOptions& options, MixClock& clock, DeviceReporter reporter);
    ~SoundCard();
    SoundDevices devices() const;

private:
    void keepOpen(Heartbeat& heartbeat, const std::stop_token& stop);
    std::uint32_t open();
    void setDevices(SoundDevices devices);
    void playUntilLost(std::uint32_t device, Heartbeat& heartbeat, const std::stop_token& stop);

    std::string name_;
    bool ownsMixers_;
    MixClock& clock_;
    DeviceReporter reporter_;
    bool sdlStarted_;
    mutable std::mutex mutex_; ///< guards devices_
    SoundDevices devices_;
    std::jthread thread_;
};

} // namespace curio::media
