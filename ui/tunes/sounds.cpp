#include "ui/tunes/sounds.h"

#include "ui/tunes/notation.h"

namespace curio::ui {

namespace {

using namespace instrument;

std::string repeated(const std::string& bar, int times)
{
    std::string bars;
    for (int i = 0; i < times; ++i)
        bars += bar + " | ";
    return bars;
}

Tune titleMusic()
{
    return compose(
        126,
        {{marimba, 104, 0.5,
          "G4 C5 E5 - D5 E5 G5:2 | A5 G5 E5 - C5:2 D5:2 | F4 A4 D5 - C5 D5 F5:2 | G5 F5 D5 - B4:2 G4:2 |"
          "G4 C5 E5 - D5 E5 G5:2 | A5 G5 A5 C6 - A5 F5:2 | E5 G5 - E5 D5 F5 - B4 | C5:2 G4 E5 C5:2 -:2"},
         {fingerBass, 92, 1,
          "C2 G2 C2 G2 | A1 E2 A1 E2 | D2 A2 D2 A2 | G1 D2 G1 B1 | C2 G2 C2 E2 | F2 C2 F2 A1 | G1 G2 G1 B1 |"
          "C2 G1 C2 -"},
         {pizzicato, 62, 1,
          "- E4+G4 - E4+G4 | - E4+A4 - E4+A4 | - F4+A4 - F4+A4 | - D4+G4 - F4+G4 | - E4+G4 - E4+G4 |"
          "- F4+A4 - F4+A4 | - E4+G4 - F4+G4 | - E4+G4 C4+E4 -"},
         {drumKit, 58, 0.5, repeated("36 42 37 42 36 36+42 37 42", 8)}});
}

Tune congratulationsMusic()
{
    return compose(
        140,
        {{steelDrum, 108, 0.5,
          "F5 F5 - A5 - C6 A5:2 | Bb5 Bb5 - G5 - D5 G5:2 | E5 E5 - G5 - Bb5 G5 E5 | F5 A5 C6:2 A5 C6 F6:2"},
         {brass, 70, 0.5,
          "F4+A4+C5 -:2 F4+A4+C5 -:4 | G4+Bb4+D5 -:2 G4+Bb4+D5 -:4 | G4+C5+E5 -:2 G4+Bb4+E5 -:4 |"
          "F4+A4+C5 -:3 A4+C5+F5:3 -"},
         {fingerBass, 96, 0.5, "F2:3 A2:3 C3:2 | G2:3 Bb2:3 D2:2 | C2:3 E2:3 G2:2 | F2:3 C2:3 F2:2"},
         {drumKit, 66, 0.5, repeated("36 70 39+70 36 36+70 70 39 70", 4)}});
}

} // namespace

Sounds arcadeSounds()
{
    return {
        {"title", titleMusic()},
        {"congratulations", congratulationsMusic()},
        {"game_over", compose(104, {{clarinet, 96, 0.5, "E5 C5 A4:2 F4 A4 G4:2 | D4 G4 C5:4"},
                                    {tuba, 84, 2, "A2 F2 G2:0.5 C2"}})},
        {"countdown", compose(120, {{ocarina, 120, 0.36, "D4>7"}, {marimba, 90, 0.36, "A4"}})},
        {"go", compose(120, {{ocarina, 120, 0.9, "D5>7"}, {marimba, 100, 0.9, "A5+E6"}})},
        {"pause", compose(160, {{vibraphone, 90, 0.5, "G5 D5:2"}})},
        {"resume", compose(160, {{vibraphone, 90, 0.5, "D5 G5:2"}})},
        {"letter", compose(120, {{marimba, 100, 0.25, "A5"}})},
        {"refused", compose(200, {{tuba, 105, 0.5, "D3 G#2:2"}})},
        {"board", compose(260, {{glockenspiel, 96, 0.5, "G4 C5 D5 G5 D5 G5+B5:4"}})},
    };
}

} // namespace curio::ui
