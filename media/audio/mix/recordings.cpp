#include "media/audio/mix/recordings.h"

#include "media/decode/sound_reader.h"

#include <algorithm>
#include <ranges>

namespace curio::media {

namespace {

void decodeInto(Soundtrack& soundtrack, const std::filesystem::path& file, double pan, bool loop)
try {
    constexpr Seconds ahead = 100ms; // decoded before it starts
    const auto left = static_cast<float>(std::clamp(1 - pan, 0.0, 1.0));
    const auto right = static_cast<float>(std::clamp(1 + pan, 0.0, 1.0));
    for (Seconds before = -1s;
         !soundtrack.closed() && before < soundtrack.written() && (loop || before < 0s);) {
        before = soundtrack.written();
        const auto sound = openSound(file);
        while (auto chunk = sound && !soundtrack.closed() ? sound->next() : std::nullopt) {
            for (Stereo& frame : chunk->frames)
                frame = {left * frame.left, right * frame.right};
            if (soundtrack.written() + timeOf(std::ssize(chunk->frames)) > ahead)
                soundtrack.setPaused(false);
            soundtrack.write(soundtrack.written(), chunk->frames);
        }
    }
} catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): it was checked as the show was loaded
}

} // namespace

void Recordings::play(const std::filesystem::path& file, double pan, bool music, bool loop)
{
    entries_.remove_if([](const Entry& entry) {
        return entry.decoded && (entry.soundtrack->closed() || entry.soundtrack->hasReachedEnd());
    });
    Entry& entry = entries_.emplace_back();
    entry.music = music;
    std::size_t effects = 0;
    for (const Entry& newer : entries_ | std::views::reverse)
        if (!newer.music && ++effects > Mixer::maxRecordings / 2)
            newer.soundtrack->close();

    entry.soundtrack->setPaused(true);
    mixer_.push(Mixer::PlayRecording{entry.soundtrack});
    entry.thread = std::jthread([&entry, file, pan, loop] {
        decodeInto(*entry.soundtrack, file, pan, loop);
        entry.soundtrack->setEnd(entry.soundtrack->written());
        entry.soundtrack->setPaused(false);
        entry.decoded = true;
    });
}

void Recordings::stop(bool onlyMusic)
{
    for (const Entry& entry : entries_)
        if (entry.music || !onlyMusic)
            entry.soundtrack->close();
}

} // namespace curio::media
