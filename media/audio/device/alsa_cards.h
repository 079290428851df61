// ALSA set-up that a desktop's sound server would do, for a box that has none.
#pragma once

#include <string>
#include <vector>

namespace curio::media {

/// Switches every card's outputs on, at 0 dB, so that the kiosk's own volume is the only one that counts.
/// Cards start muted, or turned well down.
void unmuteCards();

/// The names of the HDMI and DisplayPort outputs that have a screen with speakers attached. ALSA names such
/// an output after its screen, so those still called "HDMI" have nothing plugged in.
std::vector<std::string> screenOutputs();

} // namespace curio::media
