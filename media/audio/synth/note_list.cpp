#include "media/audio/synth/note_list.h"

#include "media/audio/midi/midi_message.h"

#include <algorithm>

namespace curio::media {

namespace {

constexpr Seconds maxTuneLength = 24h;

/// A loop any shorter is a buzz, and would flood the MIDI port.
constexpr Seconds minLoopLength = 50ms;

bool canSound(const Note& note)
{
    return note.start >= 0 && note.length > 0 && note.volume > 0 && note.pitch >= 0 && note.pitch <= midiMax;
}

double slideOf(const Note& note)
{
    // Every drum shares one channel, so bending one would bend them all.
    if (note.instrument >= drumKit || std::isnan(note.slide))
        return 0;
    return std::clamp<double>(note.slide, -maxSlideSemitones, maxSlideSemitones);
}

} // namespace

NoteList noteListOf(const Tune& tune)
{
    if (!std::isfinite(tune.tempo) || tune.tempo <= 0)
        return {};
    const auto framesAt = [&tune](double beats) {
        return framesIn(std::min(maxTuneLength, Seconds(1min) * beats / tune.tempo));
    };

    NoteList noteList;
    Frames lastStart = 0;
    Frames lastEnd = 0;
    for (const Note& note : tune.notes) {
        if (!canSound(note))
            continue;
        const Frames start = framesAt(note.start);
        const Frames end = std::max(framesAt(note.start + note.length), start + 1);
        noteList.notes.push_back({.start = start,
                                  .length = end - start,
                                  .pitch = note.pitch,
                                  .velocity = std::min(note.volume, midiMax),
                                  .instrument = std::clamp(note.instrument, 0, drumKit),
                                  .slide = slideOf(note),
                                  .part = std::clamp(note.part, 0, maxParts)});
        lastStart = std::max(lastStart, start);
        lastEnd = std::max(lastEnd, end);
    }
    std::ranges::stable_sort(noteList.notes, {}, &NoteList::Note::start);

    const Frames stated = tune.length > 0 ? framesAt(tune.length) : 0;
    noteList.length = std::max(stated > lastStart ? stated : lastEnd, framesIn(minLoopLength));
    for (const PartChange& change : tune.changes)
        if (const Frames start = framesAt(change.start); start <= noteList.length)
            noteList.changes.push_back({start, std::clamp(change.part, 1, maxParts), change.controls});
    return noteList;
}

} // namespace curio::media
