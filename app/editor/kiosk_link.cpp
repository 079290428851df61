#include "app/editor/kiosk_link.h"

namespace curio::editor {

KioskLink::KioskLink(std::optional<int> socket)
{
    if (socket) {
        channel_.emplace(*socket);
        thread_ = std::jthread(&KioskLink::receive, this);
    }
}

KioskLink::~KioskLink()
{
    if (channel_)
        channel_->close();
}

void KioskLink::send(const Json& message)
{
    if (channel_)
        channel_->send(dumped(message));
}

Json KioskLink::newest(const std::string& type)
{
    const std::scoped_lock lock(mutex_);
    return newest_[type];
}

void KioskLink::forget(const std::string& type)
{
    const std::scoped_lock lock(mutex_);
    newest_.erase(type);
}

void KioskLink::receive()
{
    while (const auto line = channel_->receive())
        if (const Json message = Json::parse(*line, nullptr, false); message.is_object()) {
            const std::scoped_lock lock(mutex_);
            newest_[message.value("type", "")] = message;
        }
    closed_ = true;
}

} // namespace curio::editor
