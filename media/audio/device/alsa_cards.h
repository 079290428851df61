// What a desktop's sound server would see to, on a box that has none.
#pragma once

#include <string>
#include <vector>

namespace curio::media {

/// Switches every card's outputs on, at 0 dB, so that the kiosk's own volume is the only one that counts.
/// Cards wake up muted, or turned well down.
void openUpMixers();

/// The names of the HDMI and DisplayPort outputs on which a screen with speakers answers. ALSA names such an
/// output after its screen, so the ones that are still called "HDMI" are just those with nothing plugged in.
std::vector<std::string> screenOutputs();

} // namespace curio::media
