// What the screen says about a stick.
#pragma once

#include "app/kiosk/staff.h"
#include "app/sticks/export.h"
#include "app/sticks/import.h"

namespace curio::sticks {

kiosk::StickNotice workingNotice(std::string headline, std::string doing, std::optional<double> share);
kiosk::StickNotice remark(std::string headline, std::string detail, std::string advice);
kiosk::StickNotice noticeOf(const Imported& result);
kiosk::StickNotice noticeOf(const Exported& result);
kiosk::StickNotice pulledNotice();
kiosk::StickNotice givenUpNotice();
kiosk::StickNotice failedExportNotice(const std::string& why);

constexpr const char* mayPull = "You may pull the stick out";

} // namespace curio::sticks
