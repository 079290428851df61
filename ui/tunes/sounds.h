#pragma once

#include "common/tune.h"

#include <map>
#include <string>

namespace curio::ui {

/// Effects and music by name.
using Sounds = std::map<std::string, Tune, std::less<>>;

/// The General MIDI programs that the built-in tunes use.
namespace instrument {
constexpr int celesta = 8;
constexpr int glockenspiel = 9;
constexpr int vibraphone = 11;
constexpr int marimba = 12;
constexpr int xylophone = 13;
constexpr int fingerBass = 33;
constexpr int synthBass = 38;
constexpr int pizzicato = 45;
constexpr int trumpet = 56;
constexpr int tuba = 58;
constexpr int mutedTrumpet = 59;
constexpr int brass = 61;
constexpr int clarinet = 71;
constexpr int ocarina = 79;
constexpr int squareLead = 80;
constexpr int sawLead = 81;
constexpr int kalimba = 108;
constexpr int steelDrum = 114;
constexpr int woodblock = 115;
constexpr int synthDrum = 118;
constexpr int gunshot = 127;
} // namespace instrument

/// The sounds of the screens that all games share, from the title to the score board.
Sounds arcadeSounds();

} // namespace curio::ui
