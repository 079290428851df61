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

Frames Sequencer::Performance::due() const
{
    return score && nextNote < score->notes.size() ? origin + score->notes[nextNote].start : Channels::never;
}

Sequencer::Sequencer(MidiSink sink) : channels_(std::move(sink)) {}

void Sequencer::playEffect(std::shared_ptr<const Score> score, double pan)
{
    Performance& place = *std::ranges::min_element(
        effects_, {}, [](const Performance& effect) { return effect.score ? effect.performer.id : 0; });
    place = {.score = std::move(score), .performer = {.id = ++lastId_, .pan = midiPan(pan)}, .origin = now_};
}

void Sequencer::playMusic(std::shared_ptr<const Score> score, bool loop)
{
    stopMusic();
    music_ = {.score = std::move(score),
              .performer = {.id = ++lastId_, .music = true},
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
        channels_.attend(now_);
        startDueNotes(music_);
        for (Performance& effect : effects_)
            startDueNotes(effect);
    }
    now_ = end;
}

Frames Sequencer::nextDue() const
{
    Frames due = std::min(channels_.nextDue(), music_.due());
    for (const Performance& effect : effects_)
        due = std::min(due, effect.due());
    return due;
}

void Sequencer::startDueNotes(Performance& performance)
{
    while (performance.due() <= now_) {
        const Score& score = *performance.score;
        channels_.start(now_, score.notes[performance.nextNote], performance.performer);
        if (++performance.nextNote < score.notes.size())
            continue;
        performance.nextNote = 0;
        performance.origin += score.length;
        if (!performance.loop)
            performance.score.reset();
    }
}

} // namespace curio::media
