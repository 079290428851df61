#pragma once

#include "common/device_event.h"
#include "common/text/text.h"
#include "common/threads/message_queue.h"

#include <utility>

namespace curio::media {

/// Tells of a device only when it changes between working and not. One thread may call it.
class DeviceStatus {
public:
    DeviceStatus(Device device, MessageQueue<DeviceEvent>& event) : device_(device), events_(event) {}

    void set(bool working, std::string message)
    {
        if (std::exchange(working_, working) != working)
            events_.push({device_, working, std::move(message)});
    }

private:
    Device device_;
    MessageQueue<DeviceEvent>& events_;
    bool working_ = true;
};

/// Staff choose a device by any part of its name, in any letter case.
inline bool nameMatches(std::string_view name, std::string_view part)
{
    return lowerCase(name).find(lowerCase(part)) != std::string::npos;
}

} // namespace curio::media
