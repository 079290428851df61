#pragma once

#include "media/audio/mix/mixer.h"

#include <filesystem>
#include <list>
#include <thread>

namespace curio::media {

/// Plays sound files as a game's effects and music, each decoded as it plays on a thread of its own. One
/// thread may call it.
class Recordings {
public:
    explicit Recordings(Mixer& mixer) : mixer_(mixer) {}
    ~Recordings() { stop(false); }

    /// With too many at once, the oldest effect is dropped. A file that cannot be read is silent.
    void play(const std::filesystem::path& file, double pan, bool music, bool loop);
    void stop(bool onlyMusic);

private:
    struct Entry {
        std::shared_ptr<Soundtrack> soundtrack = std::make_shared<Soundtrack>();
        bool music = false;
        std::atomic<bool> decoded = false;
        std::jthread thread; ///< last, so that it ends before what it uses
    };

    Mixer& mixer_;
    std::list<Entry> entries_;
};

} // namespace curio::media
