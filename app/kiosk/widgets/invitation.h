#pragma once

#include "app/kiosk/context.h"

namespace curio::kiosk {

/// Now and then, a card slides in over the idle clips to invite play and show the best scores. The clips play
/// on, so that a long or seamless one is never cut.
void drawInvitation(const Context& context, ui::DrawList& list);
/// How far the card has slid in, from 0 to 1.
double invitationShown(const Context& context);

} // namespace curio::kiosk
