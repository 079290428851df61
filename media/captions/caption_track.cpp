#include "media/captions/caption_track.h"

#include "common/av/input.h"
#include "common/handle.h"
#include "common/text/text.h"

#include <algorithm>
#include <span>

namespace curio::media {

namespace {

/// A cue that began this long before may still be showing.
constexpr Seconds longestCue = 15s;

bool holdsText(const AVStream* track)
{
    const AVCodecDescriptor* codec = avcodec_descriptor_get(track->codecpar->codec_id);
    return codec && (codec->props & AV_CODEC_PROP_TEXT_SUB);
}

/// Every decoder gives an ASS event: eight fields, and then the text, with its styles in braces.
std::string textOf(std::string_view event)
{
    constexpr int fieldsBeforeText = 8;
    for (int field = 0; field < fieldsBeforeText; ++field)
        event.remove_prefix(event.find(',') + 1);
    std::string text;
    for (std::size_t style = 0; (style = event.find("{\\")) != std::string_view::npos;) {
        text += event.substr(0, style);
        event.remove_prefix(std::min(event.find('}', style), event.size() - 1) + 1);
    }
    text += event;
    for (const auto& [escape, meant] :
         {std::pair{"\\N", "\n"}, {"\\n", "\n"}, {"\\h", " "}, {"\\{", "{"}, {"\\}", "}"}})
        text = replaced(text, escape, meant);
    return std::string(trimmed(text));
}

} // namespace

void readCaptionTrack(const std::filesystem::path& file, Seconds from, const std::stop_token& stop,
                      const std::function<void(CaptionCue)>& onCue)
try {
    av::Input input(file);
    const auto tracks = input.tracks(AVMEDIA_TYPE_SUBTITLE);
    const auto found = std::ranges::find_if(tracks, holdsText);
    if (found == tracks.end())
        return;
    const AVStream& track = **found;
    const av::Codec codec(avcodec_alloc_context3(nullptr));
    avcodec_parameters_to_context(codec.get(), track.codecpar);
    codec->pkt_timebase = track.time_base;
    if (avcodec_open2(codec.get(), avcodec_find_decoder(track.codecpar->codec_id), nullptr) < 0)
        return;
    if (from > longestCue)
        input.seek(track, from - longestCue);

    for (const av::Packet packet(av_packet_alloc()); !stop.stop_requested() && input.read(track, *packet);) {
        AVSubtitle subtitle{};
        int decoded = 0;
        if (avcodec_decode_subtitle2(codec.get(), &subtitle, &decoded, packet.get()) < 0 || decoded == 0)
            continue;
        const Handle<AVSubtitle, avsubtitle_free> owner(&subtitle);
        const Seconds start = input.timeOf(packet->pts, track);
        for (const AVSubtitleRect* part : std::span(subtitle.rects, subtitle.num_rects))
            if (std::string text = part->ass ? textOf(part->ass) : "";
                !text.empty() && text.size() <= maxCueBytes)
                onCue({start, start + av::secondsOf(packet->duration, track.time_base), std::move(text)});
    }
} catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): the clip's own decoder reports it
}

} // namespace curio::media
