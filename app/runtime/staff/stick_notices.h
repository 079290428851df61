// What the screen says about sticks and undoing.
#pragma once

#include "app/kiosk/staff.h"
#include "app/usb/events.h"
#include "content/translations/translator.h"

namespace curio::runtime {

kiosk::StickNotice noticeOf(const usb::Event& event, const content::Translator& tr = {});
kiosk::UndoOffer undoOfferOf(const usb::UndoOffered& offered, const content::Translator& tr = {});

} // namespace curio::runtime
