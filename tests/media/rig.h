#pragma once

#include "media/audio/engine.h"
#include "media/audio/mix/format.h"
#include "media/player/player.h"
#include "tests/support/files.h"

#include <array>
#include <span>

namespace curio::test {

/// Whether the condition came true within a time that is generous even on a loaded machine.
bool eventually(const std::function<bool()>& condition);

float peakOf(std::span<const media::Stereo> sound);

/// The largest change from one sample to the next: a click shows as one far above its neighbours.
float sharpestStep(std::span<const media::Stereo> sound);

/// The amplitude of one frequency in one channel.
double amplitudeOf(std::span<const media::Stereo> sound, double hertz,
                   float media::Stereo::* channel = &media::Stereo::left);

/// Red, green and blue at a place given in shares of the width and height.
std::array<double, 3> colourAt(const Picture& picture, double across = 0.5, double down = 0.5);

/// By the part that differs most.
double difference(std::array<double, 3> one, std::array<double, 3> other);

/// A real audio engine and player, on a clock that the test moves and that waits for the decoders.
struct Rig {
    explicit Rig(const media::PlayerLimits& limits = {});

    /// Makes a file from ffmpeg's arguments. ffmpeg runs only the first time that they are given.
    std::filesystem::path make(std::string_view name, std::string_view arguments) const;

    /// Mixes this much more sound into `output`, without updating the player.
    void mix(Seconds time);

    /// Plays the clip and waits until it is in view or has failed. The clock stands still.
    void start(const media::Clip& clip);

    /// Moves the clock on by one audio buffer.
    void step();

    /// Steps until the clip ends or fails.
    void finish(const std::function<void()>& afterEachStep = [] {});

    /// Updates the player until the condition holds. The clock stands still.
    bool await(const std::function<bool()>& condition);

    /// Plays the clip to its end, and gives its sound.
    std::vector<media::Stereo> soundOf(const media::Clip& clip);

    bool over() const;
    const media::ClipView& view() const { return player.view().value(); }

    ScratchFolder folder;
    media::AudioEngine audio{{.manualClock = true}};
    media::Player player;
    media::PlayId play{};
    std::vector<media::Stereo> output;
    std::vector<media::ClipEvent> events; ///< since the last start()
};

} // namespace curio::test
