// Exchanges a show's folder for the staged one in one step of the file system, so whenever the power goes the
// show is all old or all new.
//
// Whatever else the folder holds (notes, a state folder in use) is foreign, and must stay within reach at
// every moment. So the staged folder gets a symbolic link to where each foreign entry will be just after the
// exchange, and each link is then exchanged for its entry.
#pragma once

#include "app/library/history/changes.h"

namespace curio::library {

/// `owned` are the show's own files. Throws std::runtime_error only if nothing was changed.
void swapIn(const std::filesystem::path& staged, const std::filesystem::path& show, const Files& owned);

/// Whether swapIn() has happened, and endSwap() has not.
bool isSwapUnfinished(const std::filesystem::path& show);

/// Moves the foreign entries back and removes the old show, whose files are `owned`. Anything that has no
/// place in the show goes to `rescued`. It may be repeated after a power cut.
void clearOldShow(const std::filesystem::path& old, const std::filesystem::path& show, const Files& owned,
                  const std::filesystem::path& rescued);

void endSwap(const std::filesystem::path& show);

} // namespace curio::library
