#pragma once

namespace curio::media {

/// Stops ALSA, JACK and FluidSynth from writing to standard error, in the whole process. They complain at
/// every retry of a missing device, where staff need to be told once.
void quietenSoundLibraries();

} // namespace curio::media
