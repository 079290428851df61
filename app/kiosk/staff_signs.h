#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Small signs that tell staff what is wrong, while the show goes on behind them.
class StaffSigns {
public:
    void noteCamera(bool working) { cameraWorking_ = working; }

    /// Why a change to the show was refused; nothing once one has been taken.
    void noteRefusal(std::optional<Problem> why, Instant now);

    void draw(const Context& context, const Screen& screen, games::DrawList& list) const;

private:
    bool cameraWorking_ = true;
    std::optional<Problem> refusal_;
    Instant refusedAt_;
};

} // namespace curio::kiosk
