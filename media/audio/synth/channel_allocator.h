#pragma once

#include "media/audio/midi/midi_message.h"
#include "media/audio/synth/note_list.h"

#include <array>
#include <functional>

namespace curio::media {

/// Receives each message with the frame at which it sounds, in order of time.
using MidiSink = std::function<void(Frames, const MidiMessage&)>;

/// One playback of a tune.
struct NoteOwner {
    std::int64_t id = 0;
    int pan = 64; ///< as MIDI counts it
    bool music = false;
};

/// Shares MIDI's sixteen channels among the notes that are sounding, and ends each note.
///
/// Instrument, pan and bend belong to a channel, not to a note. So a channel serves one instrument of one
/// part of one owner at a time, and a sliding note has one to itself. Nothing here allocates.
class ChannelAllocator {
public:
    explicit ChannelAllocator(MidiSink sink);

    void start(Frames now, const NoteList::Note& note, const NoteOwner& owner,
               const PartControls& controls = {});

    /// Applies to the notes of that part that are sounding.
    void control(Frames now, const NoteOwner& owner, int part, const PartControls& controls);

    void hum(Frames now, const Hum& hum);

    /// When a note next ends or bends; `never` if none is sounding.
    Frames nextDue() const;

    /// Ends and bends the notes that are due.
    void updateVoices(Frames now);

    void endMusic(Frames now);
    void endAll(Frames now);

    static constexpr Frames never = INT64_MAX;

private:
    struct Channel {
        NoteOwner owner{.id = -1};
        int instrument = 0;
        bool slides = false;
        Frames busyUntil = -1; ///< the end of its last note
        int part = 0;
    };

    struct Voice {
        bool sounding = false;
        bool music = false;
        int channel = 0;
        NoteList::Note note; ///< its start is on the sequencer's clock
        Frames due = 0;
        bool hums = false;
    };

    int channelFor(Frames now, const NoteList::Note& note, const NoteOwner& owner);
    int drumChannelFor(Frames now, const NoteOwner& owner);
    int channelToReuse(Frames now) const;
    void setUp(Frames now, int channel);
    void send(Frames now, int channel, const PartControls& controls);
    void bend(Frames now, Voice& voice);
    void freeSilentChannels(Frames now);
    void endWhere(Frames now, const auto& condition);

    static constexpr std::size_t maxVoices = 96;

    MidiSink sink_;
    std::array<Channel, midiChannels> channels_;
    std::array<PartControls, midiChannels> sent_; ///< the pan is the part's, before its owner's is added
    std::array<Voice, maxVoices> voices_;
};

} // namespace curio::media
