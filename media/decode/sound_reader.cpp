#include "media/decode/sound_reader.h"

extern "C" {
#include <libavutil/opt.h>
}

#include "common/image/still_file.h"

#include <algorithm>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace curio::media {

namespace {

/// A codec needs some packets before its output is right: Opus 80 ms, and MP3 up to a few more.
constexpr Seconds preRoll = 200ms;

bool hasStereoPair(const av::Input& input)
{
    const auto isMonoPcm = [](const AVStream* track) {
        return track->codecpar->ch_layout.nb_channels == 1 &&
               std::string_view(avcodec_get_name(track->codecpar->codec_id)).starts_with("pcm_");
    };
    const auto tracks = input.tracks(AVMEDIA_TYPE_AUDIO);
    return tracks.size() >= 2 && isMonoPcm(tracks[0]) && isMonoPcm(tracks[1]);
}

void keepUntil(SoundChunk& chunk, Seconds end)
{
    if (chunk.end() > end)
        chunk.frames.resize(std::max<Frames>(0, framesIn(end - chunk.start)));
}

} // namespace

/// The default mix-down keeps the fronts as they are, takes the centre and the surrounds 3 dB lower, and
/// leaves out the bass channel.
void SoundReader::Track::configure(const AVFrame& frame)
{
    const int channels = frame.ch_layout.nb_channels;
    const std::tuple wanted{frame.format, frame.sample_rate, channels};
    if (std::exchange(format, wanted) == wanted)
        return;
    AVChannelLayout in = frame.ch_layout;
    AVChannelLayout out{};
    av_channel_layout_default(&out, 2);
    if (in.order != AV_CHANNEL_ORDER_NATIVE || channels <= 2)
        av_channel_layout_default(&in, channels);
    SwrContext* made = nullptr;
    swr_alloc_set_opts2(&made, &out, AV_SAMPLE_FMT_FLT, sampleRate, &in,
                        static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr);
    resampler.reset(made);
    if (made) {
        av_opt_set_sample_fmt(made, "internal_sample_fmt", AV_SAMPLE_FMT_FLTP, 0);
        // Mono counts as a centre channel, but should be as loud as stereo.
        av_opt_set_double(made, "rematrix_volume", channels == 1 ? std::numbers::sqrt2 : 1, 0);
    }
    if (!made || swr_init(made) < 0)
        throw std::runtime_error("its sound has channels that cannot be mixed down; save it in stereo");
}

std::optional<SoundChunk> SoundReader::Track::next()
{
    const auto frame = decoder.next();
    if (frame)
        configure(*frame->data);
    if (!resampler)
        return std::nullopt;
    const int count = frame ? frame->data->nb_samples : 0;
    SoundChunk chunk{frame ? frame->start - timeOf(swr_get_delay(resampler.get(), sampleRate)) : end};
    chunk.frames.resize(std::max(1, swr_get_out_samples(resampler.get(), count)));
    auto* out = reinterpret_cast<std::uint8_t*>(chunk.frames.data());
    const auto** in = frame ? const_cast<const std::uint8_t**>(frame->data->extended_data) : nullptr;
    const int made = swr_convert(resampler.get(), &out, static_cast<int>(chunk.frames.size()), in, count);
    chunk.frames.resize(std::max(made, 0));
    if (!frame)
        resampler.reset();
    // An encoder pads the last packet, and only the container knows by how much.
    if (const auto stated = decoder.input().endOf(decoder.track()); stated && chunk.start < *stated + 50ms)
        keepUntil(chunk, *stated);
    for (Stereo& sample : chunk.frames)
        if (!std::isfinite(sample.left + sample.right))
            sample = {};
    end = chunk.end();
    return chunk;
}

SoundReader::SoundReader(const std::filesystem::path& file, std::unique_ptr<av::Input>& input)
    : right_(hasStereoPair(*input)
                 ? std::optional(Track{{file, std::make_unique<av::Input>(file), AVMEDIA_TYPE_AUDIO, 1, 1}})
                 : std::nullopt),
      main_{{file, std::move(input), AVMEDIA_TYPE_AUDIO, 0, 1}}
{}

SoundReader::SoundReader(const std::filesystem::path& file, std::unique_ptr<av::Input> input, Seconds from,
                         std::optional<Seconds> to)
    : SoundReader(file, input)
{
    from_ = from;
    to_ = to.value_or(to_);
    main_.decoder.seek(from - preRoll);
    if (right_)
        right_->decoder.seek(from - preRoll);
}

void SoundReader::takeRightChannel(SoundChunk& chunk)
{
    while (rightAhead_.size() < chunk.frames.size()) {
        const auto more = right_->next();
        if (!more)
            break;
        rightAhead_.insert(rightAhead_.end(), more->frames.begin(), more->frames.end());
    }
    rightAhead_.resize(std::max(rightAhead_.size(), chunk.frames.size()));
    for (std::size_t index = 0; index < chunk.frames.size(); ++index)
        chunk.frames[index].right = rightAhead_[index].right;
    rightAhead_.erase(rightAhead_.begin(), rightAhead_.begin() + std::ssize(chunk.frames));
}

std::optional<SoundChunk> SoundReader::next()
{
    while (auto chunk = main_.next()) {
        if (chunk->start >= to_)
            break;
        if (right_)
            takeRightChannel(*chunk);
        keepUntil(*chunk, to_);
        const Frames early = std::clamp<Frames>(framesIn(from_ - chunk->start), 0, std::ssize(chunk->frames));
        chunk->frames.erase(chunk->frames.begin(), chunk->frames.begin() + early);
        chunk->start += timeOf(early);
        if (!chunk->frames.empty())
            return chunk;
    }
    return std::nullopt;
}

std::unique_ptr<SoundReader> openSound(const std::filesystem::path& file, Seconds from,
                                       std::optional<Seconds> to)
{
    auto input = stillFormatOf(file).empty() ? std::make_unique<av::Input>(file) : nullptr;
    if (!input || !input->track(AVMEDIA_TYPE_AUDIO))
        return nullptr;
    return std::make_unique<SoundReader>(file, std::move(input), from, to);
}

} // namespace curio::media
