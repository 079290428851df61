#include "media/captions/captions.h"

#include "common/files/file_bytes.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "media/captions/cue_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace curio::media {

namespace {

constexpr int maxCaptionMegabytes = 2;
constexpr std::string_view arrow = "-->";

constexpr int maxCuesShowing = 4;

/// Lines end in LF, CRLF or CR.
std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::string_view line : split(text, '\n')) {
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        for (const std::string_view piece : split(line, '\r'))
            lines.push_back(piece);
    }
    return lines;
}

/// "1:02:03,500" or "02:03.500".
std::optional<Seconds> parseTime(std::string_view text)
{
    std::string dotted(text);
    std::ranges::replace(dotted, ',', '.');
    const auto parts = split(dotted, ':');
    if (parts.size() < 2 || parts.size() > 3 || dotted.find_first_not_of("0123456789:.") != std::string::npos)
        return std::nullopt;
    double seconds = 0;
    for (const std::string_view part : parts) {
        const auto number = parseNumber(part);
        if (!number)
            return std::nullopt;
        seconds = seconds * 60 + *number;
    }
    return Seconds(seconds);
}

/// "START --> END", perhaps followed by settings, which are ignored.
std::optional<CaptionCue> parseTiming(std::string_view line)
{
    const std::size_t middle = line.find(arrow);
    if (middle == std::string_view::npos)
        return std::nullopt;
    const std::string_view after = trimmed(line.substr(middle + arrow.size()));
    const auto start = parseTime(trimmed(line.substr(0, middle)));
    const auto end = parseTime(after.substr(0, after.find_first_of(" \t")));
    return start && end ? std::optional(CaptionCue{*start, *end}) : std::nullopt;
}

bool isNumber(std::string_view line)
{
    return !trimmed(line).empty() && trimmed(line).find_first_not_of("0123456789") == std::string_view::npos;
}

bool startsComment(std::string_view line)
{
    return line.substr(0, line.find_first_of(" \t")) == "NOTE";
}

/// Reads a cue's text from line `at` on, and leaves `at` on the first line that is not part of it. In WebVTT
/// only an empty line ends a cue: one with a space on it does not.
std::string readText(const std::vector<std::string_view>& lines, std::size_t& at, bool isWebVtt)
{
    std::string marked;
    for (;
         at < lines.size() && !(isWebVtt ? lines[at] : trimmed(lines[at])).empty() && !parseTiming(lines[at]);
         ++at) {
        // People leave out the blank line before the next cue's number.
        if (isNumber(lines[at]) && at + 1 < lines.size() && parseTiming(lines[at + 1]))
            break;
        marked.append(lines[at]).append("\n");
    }
    const std::string plain = plainCueText(marked);
    std::string text;
    for (const std::string_view line : split(plain, '\n'))
        if (!trimmed(line).empty())
            text.append(text.empty() ? "" : "\n").append(trimmed(line));
    return text;
}

Captions readCues(const std::vector<std::string_view>& lines)
{
    Captions captions;
    const auto noteProblem = [&captions](std::size_t line, std::string_view problem) {
        if (captions.problem.empty())
            captions.problem = fmt::format("line {}: {}", line, problem);
    };
    const bool isWebVtt = lines.front().starts_with("WEBVTT");
    bool inComment = false;
    for (std::size_t at = 0; at < lines.size();) {
        const std::string_view line = trimmed(lines[at++]);
        const std::size_t lineNumber = at;
        inComment = !line.empty() && (inComment || startsComment(line));
        if (inComment || line.find(arrow) == std::string_view::npos)
            continue;
        std::optional<CaptionCue> cue = parseTiming(line);
        std::string text = readText(lines, at, isWebVtt);
        if (!cue) {
            noteProblem(lineNumber,
                        "these times cannot be read; write them as 00:01:05,000 --> 00:01:08,500");
        } else if (cue->end < cue->start) {
            noteProblem(lineNumber, "this caption ends before it starts");
        } else if (text.size() > maxCueBytes) {
            noteProblem(lineNumber, "this caption is too long for the screen; split it into several");
        } else if (!text.empty()) {
            cue->text = std::move(text);
            captions.cues.push_back(std::move(*cue));
        }
    }
    std::ranges::stable_sort(captions.cues, {}, &CaptionCue::start);
    return captions;
}

} // namespace

std::string Captions::textAt(Seconds time) const
{
    std::string text;
    int showing = 0;
    for (const CaptionCue& cue : cues) {
        if (cue.start > time)
            break;
        if (time < cue.end && showing++ < maxCuesShowing)
            text.append(text.empty() ? "" : "\n").append(cue.text);
    }
    return text;
}

Captions parseCaptions(std::string_view bytes)
try {
    const std::string text = decodeText(bytes).utf8;
    const std::vector<std::string_view> lines = linesOf(text);
    if (const auto bad = std::ranges::find_if_not(lines, isUtf8); bad != lines.end()) {
        return {.problem = fmt::format("line {}: this is not UTF-8 text; open the file and save it as UTF-8",
                                       bad - lines.begin() + 1)};
    }
    Captions captions = readCues(lines);
    if (captions.cues.empty() && captions.problem.empty())
        captions.problem = "it holds no captions; save it as SRT or WebVTT";
    return captions;
} catch (const std::invalid_argument& refusal) {
    return {.problem = refusal.what()};
}

Captions loadCaptions(const std::filesystem::path& file, Seconds clipLength)
{
    Captions captions;
    try {
        captions = parseCaptions(readBytes(file, maxCaptionMegabytes));
    } catch (const std::invalid_argument& failure) {
        captions.problem = failure.what();
    }
    if (!captions.cues.empty() && clipLength > 0s && captions.cues.front().start >= clipLength) {
        const Seconds hours = std::chrono::floor<std::chrono::hours>(captions.cues.front().start);
        for (CaptionCue& cue : captions.cues)
            cue = {cue.start - hours, cue.end - hours, std::move(cue.text)};
        if (captions.cues.front().start >= clipLength && captions.problem.empty())
            captions.problem = "the first caption comes after the clip's end; is it the right file?";
    }
    if (!captions.problem.empty())
        captions.problem = fmt::format("captions {}: {}", file.filename().string(), captions.problem);
    return captions;
}

} // namespace curio::media
