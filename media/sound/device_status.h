#pragma once

#include "common/device_news.h"
#include "common/mailbox.h"
#include "common/text.h"

#include <utility>

namespace curio::media {

/// Tells of a device only when it changes between working and not. One thread may call it.
class DeviceStatus {
public:
    DeviceStatus(DeviceNews::Device device, Mailbox<DeviceNews>& news) : device_(device), news_(news) {}

    void set(bool working, std::string message)
    {
        if (std::exchange(working_, working) != working)
            news_.post({device_, working, std::move(message)});
    }

private:
    DeviceNews::Device device_;
    Mailbox<DeviceNews>& news_;
    bool working_ = true;
};

/// Staff choose a device by any part of its name, in any letter case.
inline bool nameMatches(std::string_view name, std::string_view part)
{
    return lowerCase(name).find(lowerCase(part)) != std::string::npos;
}

} // namespace curio::media
