#include "media/audio/synth/sequencer.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <random>
#include <set>
#include <utility>

using namespace curio;
using namespace curio::media;
using test::Rig;

namespace {

constexpr int organ = 16;

Tune heldNote(int instrument = organ, double slide = 0)
{
    return {.tempo = 60, .notes = {{.length = 10, .pitch = 69, .instrument = instrument, .slide = slide}}};
}

std::shared_ptr<const Score> scored(const Tune& tune)
{
    return std::make_shared<const Score>(scoreOf(tune));
}

/// Plays the part of an instrument on the MIDI port.
struct Listener {
    struct Channel {
        int program = 0;
        int pan = 64;
        int bend = bendCentre;
        std::set<int> pitches;
    };

    std::array<Channel, midiChannels> channels;
    std::vector<std::pair<Frames, MidiMessage>> notes; ///< those that began
    /// A note begun or ended twice, one disturbed while it sounds, or time running backwards.
    int mistakes = 0;
    Frames last = 0;
    Sequencer sequencer{[this](Frames frame, const MidiMessage& message) { hear(frame, message); }};

    void hear(Frames frame, const MidiMessage& message)
    {
        Channel& channel = channels.at(message.channel);
        mistakes += frame < std::exchange(last, frame) || message.first > midiMax || message.second > midiMax;
        if (message.kind == MidiMessage::Kind::NoteOn) {
            mistakes += !channel.pitches.insert(message.first).second;
            notes.emplace_back(frame, message);
        } else if (message.kind == MidiMessage::Kind::NoteOff) {
            mistakes += channel.pitches.erase(message.first) == 0;
        } else if (message.kind == MidiMessage::Kind::Bend) {
            mistakes += channel.pitches.size() > 1;
            channel.bend = message.bendValue();
        } else {
            mistakes += !channel.pitches.empty();
            if (message.kind == MidiMessage::Kind::Program)
                channel.program = message.first;
            else if (message.first == MidiMessage::Pan)
                channel.pan = message.second;
        }
    }

    const Channel& channelOfNote(std::size_t index) const
    {
        return channels.at(notes.at(index).second.channel);
    }

    std::size_t sounding() const
    {
        std::size_t count = 0;
        for (const Channel& channel : channels)
            count += channel.pitches.size();
        return count;
    }
};

Tune randomTune(std::mt19937& random)
{
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Tune tune{.tempo = 60.0 + below(200), .length = 1.0 * below(4)};
    for (int count = below(12); count > 0; --count) {
        tune.notes.push_back({.start = below(8) / 4.0,
                              .length = below(8) / 4.0,
                              .pitch = 120 + below(10),
                              .volume = below(140),
                              .instrument = 124 + below(5),
                              .slide = below(3) == 0 ? below(60) - 30.0 : 0});
    }
    return tune;
}

/// Sets an environment variable for as long as it lives.
struct Variable {
    Variable(const char* name, const std::string& value) : name(name) { setenv(name, value.c_str(), 1); }
    ~Variable() { unsetenv(name); }
    const char* name;
};

/// Gathers the news of the sound device until there is this much of it.
bool awaitAudioEvent(AudioEngine& audio, std::vector<DeviceEvent>& event, std::size_t count)
{
    return test::eventually([&] {
        std::ranges::copy_if(audio.takeEvents(), std::back_inserter(event),
                             [](const DeviceEvent& item) { return item.device == Device::Audio; });
        return event.size() >= count;
    });
}

float recordedPeak(const std::filesystem::path& file)
{
    std::vector<Stereo> sound(std::filesystem::file_size(file) / sizeof(Stereo));
    std::ifstream(file, std::ios::binary)
        .read(reinterpret_cast<char*>(sound.data()), std::ssize(sound) * sizeof(Stereo));
    return test::peakOf(sound);
}

} // namespace

TEST_CASE("music loops without a gap, to the sample, whatever the size of the buffers")
{
    const Frames buffer = GENERATE(1, 512, 100'000);
    Listener listener;
    listener.sequencer.playMusic(
        scored({.tempo = 120, .length = 2, .notes = {{.start = 1.5}, {.start = 0, .pitch = 64}}}), true);
    while (listener.sequencer.now() < 100'000)
        listener.sequencer.advance(buffer);

    std::vector<Frames> starts;
    starts.reserve(listener.notes.size());
    for (const auto& [frame, message] : listener.notes)
        starts.push_back(frame);
    CHECK(starts == std::vector<Frames>{0, 36'000, 48'000, 84'000, 96'000});
}

TEST_CASE("each sound keeps its own place, instrument and slide")
{
    Listener listener;
    listener.sequencer.playMusic(scored(heldNote()), false);
    listener.sequencer.playEffect(scored(heldNote(organ, -12)), -1);
    listener.sequencer.playEffect(scored(heldNote(40)), 1);
    listener.sequencer.playEffect(scored(heldNote(drumKit)), 1);
    listener.sequencer.advance(framesIn(5s) + 1);

    CHECK(listener.channelOfNote(0).pan == 64);
    CHECK(listener.channelOfNote(0).bend == bendCentre);
    CHECK(listener.channelOfNote(1).pan == 1);
    CHECK(listener.channelOfNote(1).bend == Approx(bendCentre * 0.75).margin(2));
    CHECK(listener.channelOfNote(2).pan == 127);
    CHECK(listener.channelOfNote(2).program == 40);
    CHECK(listener.notes.at(3).second.channel == drumChannel);

    listener.sequencer.stopMusic();
    CHECK(listener.sounding() == 3);
    CHECK(listener.channelOfNote(0).pitches.empty());
}

TEST_CASE("a flood of effects never cuts the music")
{
    Listener listener;
    listener.sequencer.playMusic(scored(heldNote()), false);
    for (int effect = 0; effect < 100; ++effect) {
        listener.sequencer.playEffect(scored(heldNote(40)), 0);
        listener.sequencer.advance(bufferFrames);
    }
    CHECK(listener.notes.size() == 101);
    CHECK(listener.channelOfNote(0).program == organ);
    CHECK(listener.channelOfNote(0).pitches.size() == 1);
}

TEST_CASE("whatever is played, no note disturbs another and none hangs")
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        std::mt19937 random(seed);
        Listener listener;
        for (int turn = 0; turn < 100; ++turn) {
            if (turn % 20 == 0)
                listener.sequencer.playMusic(scored(randomTune(random)), true);
            listener.sequencer.playEffect(scored(randomTune(random)), turn % 5 - 2);
            listener.sequencer.advance(static_cast<Frames>(random() % 8000));
        }
        if (seed % 2 == 0) {
            listener.sequencer.stopNotes();
        } else {
            listener.sequencer.stopMusic();
            listener.sequencer.advance(framesIn(5s));
        }
        CHECK(listener.notes.size() > 100);
        CHECK(listener.sounding() == 0);
        CHECK(listener.mistakes == 0);
    }
}

TEST_CASE("a tune that makes no sense is silent")
{
    const double nonsense = GENERATE(0.0, -1.0, std::nan(""));
    CHECK(scoreOf({.tempo = nonsense, .notes = {{}}}).notes.empty());
    CHECK(scoreOf({.notes = {{.length = nonsense}}}).notes.empty());
}

TEST_CASE("an effect is heard within one buffer, from its side, and stops when told")
{
    Rig rig;
    rig.audio.playEffect(heldNote(), -1);
    rig.mix(timeOf(bufferFrames));
    CHECK(test::peakOf(rig.heard) > 0.01);

    rig.mix(300ms);
    double left = 0;
    double right = 0;
    for (const Stereo& frame : rig.heard) {
        left += frame.left * frame.left;
        right += frame.right * frame.right;
    }
    CHECK(left > 4 * right);

    rig.audio.stopNotes();
    rig.mix(3s);
    CHECK(test::peakOf(std::span(rig.heard).last(bufferFrames)) < 0.0001);
}

TEST_CASE("a slide of twelve semitones ends an octave higher")
{
    const auto pitchNearEnd = [](double slide) {
        Rig rig;
        rig.audio.playEffect(heldNote(79, slide), 0); // the ocarina is nearly a sine
        rig.mix(9.9s);
        const auto end = std::span(rig.heard).last(sampleRate / 5);
        int crossings = 0;
        for (std::size_t frame = 1; frame < end.size(); ++frame)
            crossings += end[frame - 1].left < 0 && end[frame].left >= 0;
        return 5.0 * crossings;
    };
    CHECK(pitchNearEnd(0) == Approx(440).epsilon(0.03));
    CHECK(pitchNearEnd(12) == Approx(870).epsilon(0.03));
}

TEST_CASE("however much sounds at once, nothing clips")
{
    Rig rig;
    Tune din;
    for (int pitch = 40; pitch < 80; ++pitch)
        din.notes.push_back({.pitch = pitch, .volume = 127, .instrument = 61});
    rig.audio.playEffect(din, 0);
    rig.mix(1s);
    CHECK(test::peakOf(rig.heard) > 0.8);
    CHECK(test::peakOf(rig.heard) < 0.98);
}

TEST_CASE("the volume changes without a click")
{
    Rig rig;
    rig.start({rig.make("level.wav", "-f lavfi -i 'aevalsrc=0.8|0.8:s=48000:d=2'")});
    for (const double volume : {1.0, 0.0, 0.5}) {
        rig.audio.setVolume(volume);
        for (int buffer = 0; buffer < 10; ++buffer)
            rig.step();
        CHECK(rig.heard.back().left == Approx(0.8 * volume * volume).margin(0.001));
    }
    CHECK(test::sharpestStep(rig.heard) < 0.003);
}

TEST_CASE("with no sound card a clip plays on and staff are told once; a card that comes later is used")
{
    const Rig rig;
    // SDL's disk driver cannot open its "card" until the folder is there.
    const auto recording = rig.folder.path() / "card" / "mix.raw";
    const Variable driver("SDL_AUDIODRIVER", "disk");
    const Variable file("SDL_DISKAUDIOFILE", recording);
    AudioEngine audio({.midiPort = "no port has this name"});
    Player player(audio, [] {}, {.startTime = 15s});

    player.play(PlayId{1}, {rig.make("tone.wav", "-f lavfi -i sine=d=2.5")});
    std::vector<ClipEvent> outcome;
    REQUIRE(test::eventually([&] { return !(outcome = player.update()).empty(); }));
    CHECK(outcome[0].kind == ClipEvent::Kind::Ended);

    std::vector<DeviceEvent> event;
    REQUIRE(awaitAudioEvent(audio, event, 1));
    std::filesystem::create_directory(recording.parent_path());
    REQUIRE(awaitAudioEvent(audio, event, 2));
    CHECK(event.size() == 2);
    CHECK_FALSE(event[0].working);
    CHECK(event[1].working);

    audio.playMusic(heldNote(), true);
    CHECK(test::eventually([&] { return recordedPeak(recording) > 0.02; }));
}

TEST_CASE("a sound device that fails while playing is reported")
{
    const test::ScratchFolder folder;
    const auto cable = folder.path() / "cable";
    REQUIRE(mkfifo(cable.c_str(), 0600) == 0);
    const Variable driver("SDL_AUDIODRIVER", "disk");
    const Variable file("SDL_DISKAUDIOFILE", cable);
    AudioEngine audio({.midiPort = "no port has this name"});
    std::ifstream farEnd(cable);    // waits for SDL to open it
    std::filesystem::remove(cable); // or SDL's next try would wait for a reader for ever
    farEnd.close();
    std::vector<DeviceEvent> event;
    REQUIRE(awaitAudioEvent(audio, event, 1));
    CHECK_FALSE(event[0].working);
    CHECK(event[0].message.find("has stopped") != std::string::npos);
}

TEST_CASE("a missing sound font is explained")
{
    AudioEngine audio({.soundFont = "absent.sf2", .manualClock = true});
    const auto event = audio.takeEvents();
    REQUIRE(event.size() == 1);
    CHECK(event[0].message.find("absent.sf2") != std::string::npos);
}
