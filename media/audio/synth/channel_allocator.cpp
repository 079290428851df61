#include "media/audio/synth/channel_allocator.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace curio::media {

namespace {

using Kind = MidiMessage::Kind;

/// Fine enough to be heard as a glide, and a tenth of what a MIDI cable carries.
constexpr Frames bendStep = sampleRate / 100;

/// How long a drum is heard after its note has ended.
constexpr Frames drumDecay = sampleRate / 4;

/// How long a hum outlasts its latest renewal.
constexpr Frames humLength = sampleRate / 4;

MidiMessage bendBy(int channel, double semitones)
{
    const double reach = std::clamp(semitones / maxSlideSemitones, -1.0, 1.0);
    return MidiMessage::bend(channel, bendCentre + static_cast<int>(reach * (bendCentre - 1)));
}

Frames endOf(const NoteList::Note& note)
{
    return note.start + note.length;
}

} // namespace

ChannelAllocator::ChannelAllocator(MidiSink sink) : sink_(std::move(sink)) {}

void ChannelAllocator::endWhere(Frames now, const auto& condition)
{
    for (Voice& voice : voices_) {
        if (voice.sounding && condition(voice)) {
            voice.sounding = false;
            sink_(now, {Kind::NoteOff, voice.channel, voice.note.pitch, 0});
        }
    }
}

void ChannelAllocator::start(Frames now, const NoteList::Note& note, const NoteOwner& owner,
                             const PartControls& controls)
{
    const auto voice = std::ranges::find(voices_, false, &Voice::sounding);
    if (voice == voices_.end())
        return;
    const int channel =
        note.instrument == drumKit ? drumChannelFor(now, owner) : channelFor(now, note, owner);

    // A channel cannot hold one pitch twice: the first note-off would end both.
    endWhere(now,
             [&](const Voice& other) { return other.channel == channel && other.note.pitch == note.pitch; });

    *voice = {.sounding = true, .music = owner.music, .channel = channel, .note = note};
    voice->note.start = now;
    voice->due = now + (note.slide == 0 ? note.length : std::min(note.length, bendStep));
    channels_[channel].busyUntil = std::max(channels_[channel].busyUntil, endOf(voice->note));
    send(now, channel, controls);
    sink_(now, {Kind::NoteOn, channel, note.pitch, note.velocity});
}

void ChannelAllocator::control(Frames now, const NoteOwner& owner, int part, const PartControls& controls)
{
    for (int channel = 0; channel < midiChannels; ++channel)
        if (channels_[channel].owner.id == owner.id && channels_[channel].part == part)
            send(now, channel, controls);
}

/// Only what differs from what the channel has.
void ChannelAllocator::send(Frames now, int channel, const PartControls& controls)
{
    const PartControls before = std::exchange(sent_[channel], controls);
    for (const auto& [controller, member] : {std::pair{MidiMessage::Volume, &PartControls::volume},
                                             {MidiMessage::Expression, &PartControls::expression},
                                             {MidiMessage::Modulation, &PartControls::modulation}})
        if (controls.*member != before.*member)
            sink_(now, {Kind::Control, channel, controller, controls.*member});
    if (const int pan = controls.pan + channels_[channel].owner.pan - PartControls().pan;
        controls.pan != before.pan)
        sink_(now, {Kind::Control, channel, MidiMessage::Pan, std::clamp(pan, 0, midiMax)});
    if (controls.bend != before.bend && channel != drumChannel)
        sink_(now, bendBy(channel, controls.bend));
}

void ChannelAllocator::hum(Frames now, const Hum& hum)
{
    auto voice = std::ranges::find_if(voices_, [](const Voice& any) { return any.sounding && any.hums; });
    if (voice == voices_.end()) {
        voice = std::ranges::find(voices_, false, &Voice::sounding);
        if (voice == voices_.end())
            return;
        // Started as a sliding note, to get a channel of its own; from then on it is bent here.
        start(now, {0, humLength, hum.pitch, hum.volume, hum.instrument, 1}, {.music = true});
        voice->note.slide = 0;
        voice->hums = true;
    }
    voice->note.length = now + humLength - voice->note.start;
    voice->due = channels_[voice->channel].busyUntil = endOf(voice->note);
    sink_(now, bendBy(voice->channel, hum.bend));
}

int ChannelAllocator::channelFor(Frames now, const NoteList::Note& note, const NoteOwner& owner)
{
    const bool slides = note.slide != 0;
    const auto shared = std::ranges::find_if(channels_, [&](const Channel& channel) {
        return channel.owner.id == owner.id && channel.part == note.part &&
               channel.instrument == note.instrument && !channel.slides;
    });
    if (!slides && shared != channels_.end()) {
        const int channel = static_cast<int>(shared - channels_.begin());
        // Sent again after each rest, for an instrument that was plugged in meanwhile.
        if (shared->busyUntil <= now)
            setUp(now, channel);
        return channel;
    }

    const int channel = channelToReuse(now);
    endWhere(now, [channel](const Voice& voice) { return voice.channel == channel; });
    channels_[channel] = {owner, note.instrument, slides, now, note.part};
    setUp(now, channel);
    return channel;
}

int ChannelAllocator::drumChannelFor(Frames now, const NoteOwner& owner)
{
    // General MIDI has one drum channel. Its pan is kept while a drum sounds, so new drums share that pan.
    Channel& drums = channels_[drumChannel];
    if (drums.instrument != drumKit || drums.busyUntil + drumDecay <= now ||
        (owner.music && drums.busyUntil <= now && !drums.owner.music)) {
        drums = {owner, drumKit, false, now};
        sink_(now, {Kind::Control, drumChannel, MidiMessage::Pan, owner.pan});
        sent_[drumChannel].pan = PartControls().pan;
    }
    return drumChannel;
}

/// The one that has been silent longest, so that release tails are not cut; failing that, the effect nearest
/// its end. Sounding music comes last.
int ChannelAllocator::channelToReuse(Frames now) const
{
    const auto priority = [&](int index) {
        const Channel& channel = channels_[index];
        const bool busy = channel.busyUntil > now;
        return std::tuple(index == drumChannel, busy && channel.owner.music, channel.busyUntil);
    };
    int lowest = 0;
    for (int index = 1; index < midiChannels; ++index) {
        if (priority(index) < priority(lowest))
            lowest = index;
    }
    return lowest;
}

void ChannelAllocator::setUp(Frames now, int channel)
{
    const Channel& wanted = channels_[channel];
    sink_(now, {Kind::Program, channel, wanted.instrument});
    sink_(now, {Kind::Control, channel, MidiMessage::Pan, wanted.owner.pan});
    sink_(now, MidiMessage::bend(channel, bendCentre));
    sent_[channel].pan = PartControls().pan;
    sent_[channel].bend = 0;
    if (wanted.slides || wanted.part > 0) {
        // Registered parameter 0 is the range of the bend, in semitones.
        sink_(now, {Kind::Control, channel, MidiMessage::ParameterHigh, 0});
        sink_(now, {Kind::Control, channel, MidiMessage::ParameterLow, 0});
        sink_(now, {Kind::Control, channel, MidiMessage::DataEntry, maxSlideSemitones});
    }
}

Frames ChannelAllocator::nextDue() const
{
    Frames due = never;
    for (const Voice& voice : voices_) {
        if (voice.sounding)
            due = std::min(due, voice.due);
    }
    return due;
}

void ChannelAllocator::updateVoices(Frames now)
{
    for (Voice& voice : voices_) {
        if (voice.sounding && voice.note.slide != 0 && voice.due <= now)
            bend(now, voice);
    }
    endWhere(now, [now](const Voice& voice) { return endOf(voice.note) <= now; });
}

void ChannelAllocator::bend(Frames now, Voice& voice)
{
    const double progress = static_cast<double>(now - voice.note.start) / voice.note.length;
    sink_(now, bendBy(voice.channel, voice.note.slide * progress));
    voice.due = std::min(now + bendStep, endOf(voice.note));
}

void ChannelAllocator::endMusic(Frames now)
{
    endWhere(now, [](const Voice& voice) { return voice.music; });
    freeSilentChannels(now);
}

void ChannelAllocator::endAll(Frames now)
{
    endWhere(now, [](const Voice&) { return true; });
    freeSilentChannels(now);
}

void ChannelAllocator::freeSilentChannels(Frames now)
{
    for (Channel& channel : channels_)
        channel.busyUntil = std::min(channel.busyUntil, now);
    for (const Voice& voice : voices_) {
        Frames& busyUntil = channels_[voice.channel].busyUntil;
        if (voice.sounding)
            busyUntil = std::max(busyUntil, endOf(voice.note));
    }
}

} // namespace curio::media
