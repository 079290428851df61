// Everything that the kiosk can be told.
#pragma once

#include "app/kiosk/score_book.h"
#include "app/kiosk/staff.h"
#include "common/pad_state.h"
#include "content/show.h"
#include "media/player.h"
#include "vision/sightings.h"

#include <variant>

namespace curio::kiosk {

/// Time has passed, and this is what there is to look at.
struct Tick {
    std::optional<media::ClipView> clip;
    std::optional<double> cameraAspect; ///< nothing while the camera gives no picture
};

struct CameraHealth {
    bool working = true;
};

/// A content::Command comes from a key, where no card is needed.
using Event = std::variant<Tick, vision::BallSighting, vision::CodeSighting, media::ClipNews, CameraHealth,
                           ScoreBook, Checkup, StickNotice, UndoOffer, PadState, content::Command>;

} // namespace curio::kiosk
