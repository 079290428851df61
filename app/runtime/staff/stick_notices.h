// What the screen says about sticks and undoing.
#pragma once

#include "app/kiosk/staff.h"
#include "app/usb/events.h"

namespace curio::runtime {

kiosk::StickNotice noticeOf(const usb::Event& event);
kiosk::UndoOffer undoOfferOf(const usb::UndoOffered& offered);

} // namespace curio::runtime
