#include "app/authoring/convert/transcode.h"

#include "app/authoring/check/playback_cost.h"
#include "app/authoring/convert/tool.h"
#include "common/text/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

/// The demo's clips are as loud.
constexpr double targetLufs = -18;

/// A clip that needs more is nearly silent, and would only gain hiss.
constexpr double maxGainDb = 24;

/// What may be opened: no playlist, and nothing else that refers to other files.
constexpr const char* inputOptions =
    "-protocol_whitelist file -format_whitelist mov,matroska,avi,asf,mpeg,mpegts,mpegvideo,flv,ogg,mxf,dv,rm,"
    "h264,hevc,gif,mp3,aac,ac3,wav,aiff,flac,amr,caf,jpeg_pipe,png_pipe,bmp_pipe,tiff_pipe,webp_pipe,j2k_"
    "pipe,"
    "psd_pipe -i file:/dev/stdin";

/// Square pixels, even sides, and within 1920 x 1080 either way up.
constexpr const char* fitFilter =
    "scale=w='2*round(iw*sar*min(1,min(1920/max(iw*sar,ih),1080/min(iw*sar,ih)))/2)'"
    ":h='2*round(ih*min(1,min(1920/max(iw*sar,ih),1080/min(iw*sar,ih)))/2)'";

/// HDR's reference white is 203 nits. Mobius leaves all but the highlights as they are, where Hable dims
/// everything.
constexpr const char* toneMapFilter =
    "zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,tonemap=mobius:param=0.8:desat=0:peak=4.9,"
    "zscale=t=bt709:m=bt709:r=tv";

/// A keyframe every second keeps a `from:` quick to reach.
constexpr const char* h264Options =
    "-c:v libx264 -preset veryfast -crf 20 -maxrate 12M -bufsize 24M -force_key_frames expr:gte(t,n_forced) "
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

constexpr const char* jpegOptions =
    "-vf scale=w='min(iw,3840)':h='min(ih,3840)':force_original_aspect_ratio=decrease "
    "-frames:v 1 -q:v 2 -f mjpeg";

/// What ffprobe says of a file: its own keys, and those of its first video and sound tracks.
struct Source {
    using Keys = std::map<std::string, std::string, std::less<>>;
    Keys format;
    Keys video;
    Keys sound;
};

std::string valueOf(const Source::Keys& keys, std::string_view key)
{
    const auto entry = keys.find(key);
    return entry == keys.end() ? "" : entry->second;
}

/// `options` holds no file name, so it can be parted at its spaces.
ToolRun runFfmpeg(const std::string& options, const fs::path& original, const fs::path& output,
                  const ToolWatch& watch, const std::function<void(std::string_view)>& onLine)
{
    Words command;
    for (const std::string_view word : split(options, ' '))
        if (!word.empty())
            command.emplace_back(word);
    if (!output.empty())
        command.push_back("file:" + output.string());
    return runTool(command, "ffmpeg", original, watch.stop, onLine);
}

std::optional<Source> inspect(const fs::path& original, const ToolWatch& watch)
{
    Source source;
    const auto readSection = [&source](std::string_view line) {
        Source::Keys keys;
        for (const std::string_view field : split(line, '|'))
            if (const auto pair = split(field, '='); pair.size() == 2)
                keys.emplace(pair[0], pair[1]);
        const std::string type = valueOf(keys, "codec_type");
        if (line.starts_with("format|"))
            source.format = keys;
        else if (type == "video" && source.video.empty() && valueOf(keys, "disposition:attached_pic") != "1")
            source.video = keys;
        else if (type == "audio" && source.sound.empty())
            source.sound = keys;
    };
    const std::string options =
        fmt::format("ffprobe -v quiet -of compact -show_entries "
                    "format=format_name,duration:stream=index,codec_type,color_transfer,"
                    "color_space,color_primaries,height,avg_frame_rate:stream_disposition=attached_pic {}",
                    inputOptions);
    if (!runFfmpeg(options, original, {}, watch, readSection).succeeded ||
        (source.video.empty() && source.sound.empty()))
        return std::nullopt;
    return source;
}

/// One gain for the whole clip, so that its own loud and quiet parts stay as they were made.
std::string soundOptions(const Source& source, const fs::path& original, const ToolWatch& watch)
{
    constexpr const char* stereo = "aresample=48000,aformat=channel_layouts=stereo";
    if (source.sound.empty())
        return {};
    const std::string track = "-map 0:" + valueOf(source.sound, "index");
    double lufs = targetLufs;
    runFfmpeg(fmt::format("ffmpeg -nostdin -nostats {} {} -af {},ebur128=framelog=verbose -f null -",
                          inputOptions, track, stereo),
              original, {}, watch, [&lufs](std::string_view line) {
                  if (line = trimmed(line); line.starts_with("I:") && line.ends_with("LUFS"))
                      lufs = parseNumber(trimmed(line.substr(2, line.size() - 6))).value_or(lufs);
              });
    constexpr double unmeasured = -70; // silence, or a clip under 0.4 s
    const double gain = lufs <= unmeasured ? 0 : std::min(targetLufs - lufs, maxGainDb);
    return fmt::format("{} -af {},volume={:.1f}dB,alimiter=limit=0.89:level=false -c:a aac -b:a 160k", track,
                       stereo, gain);
}

std::string videoOptions(const Source::Keys& video)
{
    const std::string transfer = valueOf(video, "color_transfer");
    const std::string rateText = valueOf(video, "avg_frame_rate");
    const auto rate = split(rateText, '/');
    const bool tooFast = parseNumber(rate.front()).value_or(0) >
                         (fastestFramesPerSecond + 1) * parseNumber(rate.back()).value_or(1);

    std::string filters = "bwdif=mode=send_frame:deint=interlaced,";
    if (tooFast)
        filters += fmt::format("fps={},", fastestFramesPerSecond);
    filters += fitFilter;
    if (transfer == "smpte2084" || transfer == "arib-std-b67") {
        filters += fmt::format(",setparams=colorspace=bt2020nc:color_primaries=bt2020:color_trc={},{}",
                               transfer, toneMapFilter);
    } else {
        // Players take unlabelled HD for BT.709, but ffmpeg would take it for BT.601.
        constexpr int tallestSd = 576;
        if (valueOf(video, "color_space") == "unknown" && parseNumber(valueOf(video, "height")) > tallestSd)
            filters += ":in_color_matrix=bt709";
        filters += ":out_color_matrix=bt709:out_range=tv";
    }
    return fmt::format("-vf {},setsar=1,format=yuv420p -fps_mode vfr {}", filters, h264Options);
}

} // namespace

bool canTranscode(const fs::path& original, const std::stop_token& stop)
{
    return inspect(original, {.stop = stop}).has_value();
}

fs::path transcode(const fs::path& original, const fs::path& folder, bool soundOnly, const ToolWatch& watch)
{
    const auto inspected = inspect(original, watch);
    if (!inspected)
        throw std::runtime_error("ffmpeg cannot read it; save it as MP4 (H.264), MP3 or JPEG");
    const Source& source = *inspected;
    const bool still = valueOf(source.format, "format_name").ends_with("_pipe");
    const fs::path copy = folder / (still ? "copy.jpg" : source.video.empty() ? "copy.m4a" : "copy.mp4");

    std::string options;
    if (still)
        options = jpegOptions;
    else if (!source.video.empty())
        options = fmt::format("-map 0:{} {}", valueOf(source.video, "index"),
                              soundOnly ? "-c:v copy" : videoOptions(source.video));
    if (!still) // a phone's metadata says where it was, and need not travel on
        options += fmt::format(" {} -map_metadata -1 -map_chapters -1 -movflags +faststart -f mp4",
                               soundOptions(source, original, watch));

    const double length = parseNumber(valueOf(source.format, "duration")).value_or(0);
    std::string complaint;
    const auto follow = [&](std::string_view line) {
        constexpr std::string_view clock = "out_time_us=";
        if (line.starts_with(clock) && length > 0)
            watch.onProgress(1e-6 * parseNumber(line.substr(clock.size())).value_or(0) / length);
        else if (complaint.empty() && line.find(' ') < line.find('='))
            complaint = line;
    };
    if (!runFfmpeg(fmt::format("ffmpeg -nostdin -v error -progress pipe:1 {} {}", inputOptions, options),
                   original, copy, watch, follow)
             .succeeded)
        throw std::runtime_error("ffmpeg gave up (" + complaint +
                                 "); check that the disk has room, or save it as MP4 (H.264)");
    return copy;
}

fs::path convertHeif(const fs::path& original, const fs::path& folder, const ToolWatch& watch)
{
    const ToolRun run = runTool({"heif-convert", "-q", "98", toolInput, folder / "whole.jpg"},
                                "libheif-examples", original, watch.stop);

    // heif-convert turns the photo upright, yet some versions keep the EXIF tag that asks for the same turn.
    const std::string options =
        fmt::format("ffmpeg -nostdin -v error -noautorotate {} {}", inputOptions, jpegOptions);
    for (const char* name : {"whole.jpg", "whole-1.jpg"}) // the second is the first of a burst
        if (run.succeeded && exists(folder / name) &&
            runFfmpeg(options, folder / name, folder / "copy.jpg", watch, {}).succeeded)
            return folder / "copy.jpg";
    throw std::runtime_error("heif-convert gave up (" + run.lastLine + "); save it as JPEG");
}

} // namespace curio::authoring
