#include "media/probe/probe.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include "common/av/picture_reader.h"
#include "common/files/digest.h"
#include "media/decode/damage.h"
#include "media/decode/sound_reader.h"
#include "media/probe/containers.h"
#include "media/probe/playback_cost.h"

namespace curio::media {

namespace fs = std::filesystem;

namespace {

using Verdict = ClipInfo::Verdict;

av::TrackDecoder videoDecoderFor(const fs::path& file)
{
    return {file, std::make_unique<av::Input>(file), AVMEDIA_TYPE_VIDEO, 0, 1};
}

VideoInfo videoInfoOf(const fs::path& file)
{
    av::TrackDecoder decoder = videoDecoderFor(file);
    const auto first = decoder.next();
    if (!first)
        throw std::runtime_error("its picture is damaged; copy it again");
    const AVFrame& frame = *first->data;
    const AVPixFmtDescriptor& format = *av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
    const AVRational rate = decoder.track().avg_frame_rate;
    return {.codec = avcodec_get_name(decoder.track().codecpar->codec_id),
            .size = {frame.width, frame.height},
            .framesPerSecond = rate.den > 0 ? av_q2d(rate) : 0,
            .hdr = av::isHdr(frame),
            .interlaced = av::isInterlaced(frame),
            .deepColour = format.comp[0].depth > 8 || format.log2_chroma_h == 0};
}

void decodeStill(const fs::path& file, const std::stop_token& stop)
{
    constexpr int side = 256;
    StillFile still(file, side);
    for (int page = 0; page < still.pageCount() && !stop.stop_requested(); ++page)
        still.page(page);
}

void decodeTracks(const fs::path& file, ClipInfo& info, const std::stop_token& stop)
{
    Seconds reached{0};
    Seconds mostLost{0};
    const auto judge = [&](const av::TrackDecoder& decoder) {
        if (decoder.lost() > mostLost)
            info.trouble = lossIn(decoder);
        mostLost = std::max(mostLost, decoder.lost());
    };
    if (info.video) {
        av::PictureReader(file, {.video = {.maxSize = fullHd}}).next();
        av::TrackDecoder decoder = videoDecoderFor(file);
        decoder.skipReconstruction();
        while (const auto frame = stop.stop_requested() ? std::nullopt : decoder.next())
            reached = std::max(reached, frame->end);
        judge(decoder);
    }
    if (const auto sound = openSound(file)) {
        while (const auto chunk = stop.stop_requested() ? std::nullopt : sound->next())
            reached = std::max(reached, chunk->end());
        judge(sound->decoder());
    }
    const bool endsEarly = reached < info.length - lengthTolerance && av::Input(file).statesLength();
    if (endsEarly || reached == 0s)
        info.trouble = endsEarly ? endingEarly(reached, info.length) : nothingToPlay;
    if (endsEarly || reached == 0s || mostLost >= noticeableLoss)
        info.verdict = Verdict::Damaged;
}

} // namespace

ClipInfo inspect(const fs::path& file)
try {
    ClipInfo info{.stillFormat = stillFormatOf(file)};
    if (isTruncated(file)) {
        info.verdict = Verdict::Damaged;
        info.trouble = "it is cut short, as when a copy is interrupted; copy it again";
    } else if (!info.isStill()) {
        const av::Input input(file);
        info.length = input.length();
        info.hasSound = input.track(AVMEDIA_TYPE_AUDIO) != nullptr;
        if (input.track(AVMEDIA_TYPE_VIDEO))
            info.video = videoInfoOf(file);
    }
    return info;
} catch (const std::runtime_error& cause) {
    return {.verdict = Verdict::Unplayable, .trouble = cause.what()};
}

ClipInfo probe(const fs::path& file, const std::stop_token& stop)
try {
    ClipInfo info = inspect(file);
    if (info.verdict != Verdict::Plays)
        return info;
    const std::string key = "decodes whole " + cachedDigestOf(file);
    if (cachedValue(key))
        return info;
    info.isStill() ? decodeStill(file, stop) : decodeTracks(file, info, stop);
    if (info.trouble.empty() && !stop.stop_requested())
        cacheValue(key, "yes");
    return info;
} catch (const std::runtime_error& cause) {
    return {.verdict = Verdict::Unplayable, .trouble = cause.what()};
}

std::optional<Picture> posterOf(const Clip& clip)
try {
    constexpr Seconds pastTheFadeIn = 3s;
    const auto pictureAt = [&clip](Seconds time) -> std::optional<Picture> {
        const auto frame =
            av::PictureReader(clip.file, {{.from = time, .maxSize = fullHd}, fullHd.width}).next();
        return frame ? std::optional(frame->picture) : std::nullopt;
    };
    if (isTruncated(clip.file))
        return std::nullopt;
    const Seconds whole = stillFormatOf(clip.file).empty() ? av::Input(clip.file).length() : 0s;
    const Seconds length = std::min(whole, clip.to.value_or(whole)) - clip.from;
    const auto later =
        length > 0s ? pictureAt(clip.from + std::min(length / 2, pastTheFadeIn)) : std::nullopt;
    return later ? later : pictureAt(0s);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

std::vector<double> waveformOf(const Clip& clip, std::size_t parts)
try {
    const auto sound = openSound(clip.file, clip.from,
                                 std::min<Seconds>(clip.from + 3min, clip.to.value_or(Seconds::max())));
    std::vector<double> energies;
    while (const auto chunk = sound ? sound->next() : std::nullopt) {
        double& energy = energies.emplace_back();
        for (const Stereo& frame : chunk->frames)
            energy += frame.left * frame.left + frame.right * frame.right;
    }
    std::vector<double> levels(energies.empty() ? 0 : parts);
    for (std::size_t part = 0; part < levels.size(); ++part) {
        const std::size_t first = part * energies.size() / parts;
        const std::size_t count = std::max<std::size_t>(1, (part + 1) * energies.size() / parts - first);
        for (const double energy : std::span(energies).subspan(first, count))
            levels[part] += energy / static_cast<double>(count);
    }
    const double loudest = levels.empty() ? 0 : std::ranges::max(levels);
    for (double& level : levels)
        level = loudest > 0 ? std::sqrt(level / loudest) : 0;
    return levels;
} catch (const std::runtime_error&) {
    return {};
}

} // namespace curio::media
