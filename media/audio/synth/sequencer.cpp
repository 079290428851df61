#include "media/audio/synth/sequencer.h"

#include <algorithm>

namespace curio::media {

namespace {

int midiPan(double pan)
{
    constexpr int centre = 64;
    return std::isnan(pan) ? centre : centre + static_cast<int>(std::clamp(pan, -1.0, 1.0) * (centre - 1));
}

} // namespace

Frames Sequencer::Track::changeDue() const
{
    return noteList && nextChange < noteList->changes.size() ? origin + noteList->changes[nextChange].start
                                                             : ChannelAllocator::never;
}

Frames Sequencer::Track::noteDue() const
{
    return noteList && nextNote < noteList->notes.size() ? origin + noteList->notes[nextNote].start
                                                         : ChannelAllocator::never;
}

Sequencer::Sequencer(MidiSink sink) : channels_(std::move(sink)) {}

void Sequencer::playEffect(std::shared_ptr<const NoteList> noteList, double pan)
{
    Track& slot = *std::ranges::min_element(
        effects_, {}, [](const Track& effect) { return effect.noteList ? effect.owner.id : 0; });
    slot = {.noteList = std::move(noteList), .owner = {.id = ++lastId_, .pan = midiPan(pan)}, .origin = now_};
}

void Sequencer::playMusic(std::shared_ptr<const NoteList> noteList, bool loop)
{
    stopMusic();
    music_ = {.noteList = std::move(noteList),
              .owner = {.id = ++lastId_, .music = true},
              .loop = loop,
              .origin = now_};
}

void Sequencer::stopMusic()
{
    music_ = {};
    channels_.endMusic(now_);
}

void Sequencer::stopNotes()
{
    music_ = {};
    effects_.fill({});
    channels_.endAll(now_);
}

void Sequencer::advance(Frames frames)
{
    const Frames end = now_ + frames;
    for (Frames due = nextDue(); due < end; due = nextDue()) {
        now_ = due;
        channels_.updateVoices(now_);
        startDueNotes(music_);
        for (Track& effect : effects_)
            startDueNotes(effect);
    }
    now_ = end;
}

Frames Sequencer::nextDue() const
{
    Frames due = std::min(channels_.nextDue(), music_.due());
    for (const Track& effect : effects_)
        due = std::min(due, effect.due());
    return due;
}

void Sequencer::startDueNotes(Track& track)
{
    while (track.due() <= now_) {
        const NoteList& noteList = *track.noteList;
        if (track.changeDue() <= track.noteDue()) {
            const NoteList::Change& change = noteList.changes[track.nextChange++];
            track.parts[change.part] = change.controls;
            channels_.control(now_, track.owner, change.part, change.controls);
        } else {
            const NoteList::Note& note = noteList.notes[track.nextNote++];
            channels_.start(now_, note, track.owner, track.parts[note.part]);
        }
        if (track.due() != ChannelAllocator::never)
            continue;
        track.nextNote = track.nextChange = 0;
        track.parts = {};
        track.origin += noteList.length;
        if (!track.loop)
            track.noteList.reset();
    }
}

} // namespace curio::media
