#include "media/audio/midi/midi_file.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

using namespace curio;
using namespace curio::media;

namespace {

/// One track at 100 ticks a second. Each event is a delay and a message.
Tune tuneOf(std::initializer_list<int> events)
{
    std::string bytes("MThd\0\0\0\6\0\0\0\1\0\x32MTrk\0\0\0", 21);
    bytes += static_cast<char>(events.size());
    bytes.append(events.begin(), events.end());
    return parseMidiFile(bytes);
}

} // namespace

TEST_CASE("a MIDI file's bends, expression and pan are heard on a note that is already sounding")
{
    test::Rig rig;
    const bool asMusic = GENERATE(true, false);
    // clang-format off
    const Tune tune = tuneOf({0, 0xc0, 79,                                     // an ocarina, nearly a sine
                              0, 0xb0, 101, 0, 0, 0xb0, 100, 0, 0, 0xb0, 6, 12, // bends reach an octave
                              0, 0x90, 69, 100,
                              50, 0xe0, 127, 127,
                              50, 0xb0, 10, 0,
                              50, 0xb0, 11, 40,
                              50, 0xb0, 123, 0});
    // clang-format on
    CHECK(tune.notes.front().length == Approx(2));
    asMusic ? rig.audio.playMusic(tune, false) : rig.audio.playEffect(tune, 0);
    rig.mix(2s);
    const auto heard = [&rig](Seconds at, double hertz, float Stereo::* channel = &Stereo::left) {
        return test::amplitudeOf(std::span(rig.output).subspan(framesIn(at), framesIn(25ms)), hertz, channel);
    };
    CHECK(heard(0.3s, 440) > 5 * heard(0.3s, 880));
    CHECK(heard(0.8s, 880) > 5 * heard(0.8s, 440));
    CHECK(heard(1.3s, 880) > 3 * heard(1.3s, 880, &Stereo::right));
    CHECK(heard(1.3s, 880) > 3 * heard(1.9s, 880));
}

TEST_CASE("what a MIDI file did to its channels does not reach the next tune")
{
    test::Rig rig;
    const auto loudnessOfNote = [&rig] {
        rig.mix(3s);
        rig.audio.playEffect({.notes = {{.pitch = 69, .instrument = 79}}}, 0);
        rig.mix(300ms);
        return test::amplitudeOf(std::span(rig.output).last(framesIn(50ms)), 440);
    };
    const double usual = loudnessOfNote();
    const Tune faint =
        tuneOf({0, 0xb0, 7, 10, 0, 0xb0, 11, 10, 0, 0xe0, 0, 0, 0, 0x90, 69, 100, 5, 0x80, 69, 0});
    for (int channel = 0; channel < 16; ++channel)
        rig.audio.playEffect(faint, 0);
    CHECK(loudnessOfNote() == Approx(usual).epsilon(0.1));
}
