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

std::shared_ptr<const NoteList> sharedNoteList(const Tune& tune)
{
    return std::make_shared<const NoteList>(noteListOf(tune));
}

/// Tracks the sequencer's messages as an instrument on the MIDI port would.
struct MidiRecorder {
    struct Channel {
        int program = 0;
        int pan = 64;
        int bend = bendCentre;
        std::set<int> pitches;
    };

    std::array<Channel, midiChannels> channels;
    std::vector<std::pair<Frames, MidiMessage>> notes; ///< those that began
    /// A note begun or ended twice, one disturbed while it sounds, or time running backwards.
    int errors = 0;
    Frames last = 0;
    Sequencer sequencer{[this](Frames frame, const MidiMessage& message) { record(frame, message); }};

    void record(Frames frame, const MidiMessage& message)
    {
        Channel& channel = channels.at(message.channel);
        errors += frame < std::exchange(last, frame) || message.first > midiMax || message.second > midiMax;
        if (message.kind == MidiMessage::Kind::NoteOn) {
            errors += !channel.pitches.insert(message.first).second;
            notes.emplace_back(frame, message);
        } else if (message.kind == MidiMessage::Kind::NoteOff) {
            errors += channel.pitches.erase(message.first) == 0;
        } else if (message.kind == MidiMessage::Kind::Bend) {
            errors += channel.pitches.size() > 1;
            channel.bend = message.bendValue();
        } else {
            errors += !channel.pitches.empty();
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
struct ScopedVariable {
    ScopedVariable(const char* name, const std::string& value) : name(name)
    {
        setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { unsetenv(name); }
    const char* name;
};

/// Collects the sound device's events until there are this many.
bool awaitAudioEvents(AudioEngine& audio, std::vector<DeviceEvent>& events, std::size_t count)
{
    return test::eventually([&] {
        std::ranges::copy_if(audio.takeEvents(), std::back_inserter(events),
                             [](const DeviceEvent& item) { return item.device == Device::Audio; });
        return events.size() >= count;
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
    MidiRecorder recorder;
    recorder.sequencer.playMusic(
        sharedNoteList({.tempo = 120, .length = 2, .notes = {{.start = 1.5}, {.start = 0, .pitch = 64}}}),
        true);
    while (recorder.sequencer.now() < 100'000)
        recorder.sequencer.advance(buffer);

    std::vector<Frames> starts;
    starts.reserve(recorder.notes.size());
    for (const auto& [frame, message] : recorder.notes)
        starts.push_back(frame);
    CHECK(starts == std::vector<Frames>{0, 36'000, 48'000, 84'000, 96'000});
}

TEST_CASE("each sound keeps its own pan, instrument and slide")
{
    MidiRecorder recorder;
    recorder.sequencer.playMusic(sharedNoteList(heldNote()), false);
    recorder.sequencer.playEffect(sharedNoteList(heldNote(organ, -12)), -1);
    recorder.sequencer.playEffect(sharedNoteList(heldNote(40)), 1);
    recorder.sequencer.playEffect(sharedNoteList(heldNote(drumKit)), 1);
    recorder.sequencer.advance(framesIn(5s) + 1);

    CHECK(recorder.channelOfNote(0).pan == 64);
    CHECK(recorder.channelOfNote(0).bend == bendCentre);
    CHECK(recorder.channelOfNote(1).pan == 1);
    CHECK(recorder.channelOfNote(1).bend == Approx(bendCentre * 0.75).margin(2));
    CHECK(recorder.channelOfNote(2).pan == 127);
    CHECK(recorder.channelOfNote(2).program == 40);
    CHECK(recorder.notes.at(3).second.channel == drumChannel);

    recorder.sequencer.stopMusic();
    CHECK(recorder.sounding() == 3);
    CHECK(recorder.channelOfNote(0).pitches.empty());
}

TEST_CASE("a flood of effects never cuts the music")
{
    MidiRecorder recorder;
    recorder.sequencer.playMusic(sharedNoteList(heldNote()), false);
    for (int effect = 0; effect < 100; ++effect) {
        recorder.sequencer.playEffect(sharedNoteList(heldNote(40)), 0);
        recorder.sequencer.advance(bufferFrames);
    }
    CHECK(recorder.notes.size() == 101);
    CHECK(recorder.channelOfNote(0).program == organ);
    CHECK(recorder.channelOfNote(0).pitches.size() == 1);
}

TEST_CASE("whatever is played, no note disturbs another and none hangs")
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        std::mt19937 random(seed);
        MidiRecorder recorder;
        for (int turn = 0; turn < 100; ++turn) {
            if (turn % 20 == 0)
                recorder.sequencer.playMusic(sharedNoteList(randomTune(random)), true);
            recorder.sequencer.playEffect(sharedNoteList(randomTune(random)), turn % 5 - 2);
            recorder.sequencer.advance(static_cast<Frames>(random() % 8000));
        }
        if (seed % 2 == 0) {
            recorder.sequencer.stopNotes();
        } else {
            recorder.sequencer.stopMusic();
            recorder.sequencer.advance(framesIn(5s));
        }
        CHECK(recorder.notes.size() > 100);
        CHECK(recorder.sounding() == 0);
        CHECK(recorder.errors == 0);
    }
}

TEST_CASE("a tune with an invalid tempo or length is silent")
{
    const double invalid = GENERATE(0.0, -1.0, std::nan(""));
    CHECK(noteListOf({.tempo = invalid, .notes = {{}}}).notes.empty());
    CHECK(noteListOf({.notes = {{.length = invalid}}}).notes.empty());
}

TEST_CASE("an effect is heard within one buffer, from its side, and stops on request")
{
    Rig rig;
    rig.audio.playEffect(heldNote(), -1);
    rig.mix(timeOf(bufferFrames));
    CHECK(test::peakOf(rig.output) > 0.01);

    rig.mix(300ms);
    double left = 0;
    double right = 0;
    for (const Stereo& frame : rig.output) {
        left += frame.left * frame.left;
        right += frame.right * frame.right;
    }
    CHECK(left > 4 * right);

    rig.audio.stopNotes();
    rig.mix(3s);
    CHECK(test::peakOf(std::span(rig.output).last(bufferFrames)) < 0.0001);
}

TEST_CASE("a slide of twelve semitones ends an octave higher")
{
    const auto pitchNearEnd = [](double slide) {
        Rig rig;
        rig.audio.playEffect(heldNote(79, slide), 0); // the ocarina is nearly a sine
        rig.mix(9.9s);
        const auto end = std::span(rig.output).last(sampleRate / 5);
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
    Tune chord;
    for (int pitch = 40; pitch < 80; ++pitch)
        chord.notes.push_back({.pitch = pitch, .volume = 127, .instrument = 61});
    rig.audio.playEffect(chord, 0);
    rig.mix(1s);
    CHECK(test::peakOf(rig.output) > 0.8);
    CHECK(test::peakOf(rig.output) < 0.98);
}

TEST_CASE("the volume changes without a click")
{
    Rig rig;
    rig.start({rig.make("level.wav", "-f lavfi -i 'aevalsrc=0.8|0.8:s=48000:d=2'")});
    for (const double volume : {1.0, 0.0, 0.5}) {
        rig.audio.setVolume(volume);
        for (int buffer = 0; buffer < 10; ++buffer)
            rig.step();
        CHECK(rig.output.back().left == Approx(0.8 * volume * volume).margin(0.001));
    }
    CHECK(test::sharpestStep(rig.output) < 0.003);
}

TEST_CASE("with no sound card a clip plays on and one fault is reported; a card that comes later is used")
{
    const Rig rig;
    // SDL's disk driver cannot open its "card" until the folder is there.
    const auto recording = rig.folder.path() / "card" / "mix.raw";
    const ScopedVariable driver("SDL_AUDIODRIVER", "disk");
    const ScopedVariable file("SDL_DISKAUDIOFILE", recording);
    AudioEngine audio({.midiPort = "no port has this name"});
    Player player(audio, [] {}, {.startTimeout = 15s});

    player.play(PlayId{1}, {rig.make("tone.wav", "-f lavfi -i sine=d=2.5")});
    std::vector<ClipEvent> outcome;
    REQUIRE(test::eventually([&] { return !(outcome = player.update()).empty(); }));
    CHECK(outcome[0].kind == ClipEvent::Kind::Ended);

    std::vector<DeviceEvent> events;
    REQUIRE(awaitAudioEvents(audio, events, 1));
    std::filesystem::create_directory(recording.parent_path());
    REQUIRE(awaitAudioEvents(audio, events, 2));
    CHECK(events.size() == 2);
    CHECK_FALSE(events[0].working);
    CHECK(events[1].working);

    audio.playMusic(heldNote(), true);
    CHECK(test::eventually([&] { return recordedPeak(recording) > 0.02; }));
}

TEST_CASE("a sound device that fails while playing is reported")
{
    const test::ScratchFolder folder;
    const auto cable = folder.path() / "cable";
    REQUIRE(mkfifo(cable.c_str(), 0600) == 0);
    const ScopedVariable driver("SDL_AUDIODRIVER", "disk");
    const ScopedVariable file("SDL_DISKAUDIOFILE", cable);
    AudioEngine audio({.midiPort = "no port has this name"});
    std::ifstream farEnd(cable);    // waits for SDL to open it
    std::filesystem::remove(cable); // or SDL's next try would wait for a reader for ever
    farEnd.close();
    std::vector<DeviceEvent> events;
    REQUIRE(awaitAudioEvents(audio, events, 1));
    CHECK_FALSE(events[0].working);
    CHECK(events[0].message.find("has stopped") != std::string::npos);
}

TEST_CASE("a missing sound font is explained")
{
    AudioEngine audio({.soundFont = "absent.sf2", .manualClock = true});
    const auto events = audio.takeEvents();
    REQUIRE(events.size() == 1);
    CHECK(events[0].message.find("absent.sf2") != std::string::npos);
}
