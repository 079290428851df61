#pragma once

#include "media/audio/synth/channel_allocator.h"

#include <memory>

namespace curio::media {

/// Turns note lists into timed MIDI messages. It has no clock or device and never allocates, so the audio
/// callback can run it. Every note that it starts, it ends.
class Sequencer {
public:
    explicit Sequencer(MidiSink sink);

    /// `pan` runs from -1 (left) to 1 (right). With too many effects at once, the oldest is dropped.
    void playEffect(std::shared_ptr<const NoteList> noteList, double pan);
    void playMusic(std::shared_ptr<const NoteList> noteList, bool loop);
    void hum(const Hum& hum) { channels_.hum(now_, hum); }
    void stopMusic();
    void stopNotes();

    /// Sends everything that happens in the next so many frames.
    void advance(Frames frames);
    Frames now() const { return now_; }

private:
    struct Track {
        std::shared_ptr<const NoteList> noteList; ///< none once its last note and change have come
        NoteOwner owner;
        bool loop = false;
        Frames origin = 0;
        std::size_t nextNote = 0;
        std::size_t nextChange = 0;
        std::array<PartControls, maxParts + 1> parts{};

        Frames noteDue() const;
        Frames changeDue() const;
        Frames due() const { return std::min(noteDue(), changeDue()); }
    };

    Frames nextDue() const;
    void startDueNotes(Track& track);

    static constexpr std::size_t maxEffects = 24;

    ChannelAllocator channels_;
    Track music_;
    std::array<Track, maxEffects> effects_;
    Frames now_ = 0;
    std::int64_t lastId_ = 0;
};

} // namespace curio::media
