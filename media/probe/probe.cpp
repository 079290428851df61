#include "media/probe/probe.h"

#include "media/probe/containers.h"
#include "media/probe/probe_decoder.h"

#include <fmt/format.h>

namespace curio::media {

namespace {

using Verdict = ClipInfo::Verdict;

/// A sound file's stated length is often an estimate, and a container's may cover a track that is not played.
constexpr Seconds lengthTolerance = 500ms;

/// For each run through a clip.
constexpr Seconds decodeTimeout = 15s;

constexpr const char* copyAgain = "it is cut short, as when a copy is interrupted; copy it again";

/// Why the clip does not play to its stated end, if it does not.
std::optional<std::string> missingEnd(ProbeDecoder& decoder, const std::filesystem::path& file,
                                      Seconds length, const std::stop_token& stop)
{
    const bool sought = length > lengthTolerance && decoder.seek(length - lengthTolerance, false);
    if (sought && decoder.runToEnd(decodeTimeout).value_or(length) >= length - lengthTolerance &&
        !decoder.failure())
        return std::nullopt;

    // Some sound files and streams allow only a rough seek, so only playing them through is proof.
    ProbeDecoder whole(file, stop);
    const std::optional<Seconds> reached = whole.failure() ? 0s : whole.runToEnd(decodeTimeout);
    if (!reached)
        return sought ? std::optional(copyAgain) : std::nullopt;
    if (!whole.failure() && *reached >= whole.statedLength() - lengthTolerance)
        return std::nullopt;
    return fmt::format("it is cut short or damaged, and stops after {:.1f} s of its {:.1f} s; copy it again",
                       reached->count(), length.count());
}

} // namespace

ClipInfo probe(const std::filesystem::path& file, const std::stop_token& stop)
{
    if (isTruncated(file))
        return {.verdict = Verdict::CutShort, .trouble = copyAgain};
    if (isHeif(file))
        return {.verdict = Verdict::Unplayable,
                .trouble = "it is a HEIC or AVIF photo; \"curio convert\" makes a JPEG of it",
                .still = true};

    ProbeDecoder decoder(file, stop);
    if (decoder.failure())
        return {.verdict = Verdict::Unplayable, .trouble = *decoder.failure()};
    ClipInfo facts = decoder.facts();
    if (auto trouble = facts.still ? std::nullopt : missingEnd(decoder, file, facts.length, stop)) {
        facts.verdict = Verdict::CutShort;
        facts.trouble = std::move(*trouble);
    }
    return facts;
}

std::optional<Picture> posterOf(const Clip& clip, const std::stop_token& stop)
{
    constexpr Seconds pastTheFadeIn = 3s;
    if (isTruncated(clip.file))
        return std::nullopt;
    ProbeDecoder decoder(clip.file, stop);
    auto first = decoder.failure() ? std::nullopt : decoder.picture();
    if (!first || decoder.facts().still)
        return first;
    const Seconds length = std::min(decoder.statedLength(), clip.to.value_or(Seconds::max())) - clip.from;
    const bool moved = length > 0s && decoder.seek(clip.from + std::min(length / 2, pastTheFadeIn), true);
    const auto later = moved ? decoder.picture() : std::nullopt;
    return later ? later : first;
}

} // namespace curio::media
