#include "ui/tunes/notation.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace curio::ui {

namespace {

constexpr double maxNoteBeats = 64;

/// A note is released just before the next, or a repeated pitch would not sound twice.
constexpr double gateFraction = 0.95;

std::optional<int> parsePitch(std::string_view typed)
{
    constexpr std::string_view scale = "c d ef g a b";
    const std::string name = lowerCase(typed);
    std::optional<double> pitch = parseNumber(name);
    if (const auto degree = scale.find(name.substr(0, 1));
        name.size() >= 2 && degree != std::string_view::npos) {
        const int accidental = name[1] == '#' ? 1 : name[1] == 'b' ? -1 : 0;
        const auto octave = parseNumber(name.substr(accidental == 0 ? 1 : 2));
        if (octave && *octave == std::floor(*octave))
            pitch = 12 * (*octave + 1) + static_cast<int>(degree) + accidental;
    }
    if (!pitch || *pitch < 0 || *pitch > 127 || *pitch != std::floor(*pitch))
        return std::nullopt;
    return static_cast<int>(*pitch);
}

/// Removes `marker` and the number after it from the end of a word. Nothing if that is not a number.
std::optional<double> takeSuffix(std::string_view& word, char marker, double fallback)
{
    const auto at = word.find(marker);
    if (at == std::string_view::npos)
        return fallback;
    const auto number = parseNumber(word.substr(at + 1));
    word = word.substr(0, at);
    return number;
}

/// Adds a word's notes at `start` and returns its length in beats.
double addWord(std::string_view word, const Voice& voice, double start, std::vector<Note>& notes)
{
    const auto invalidNote = [word](const char* hint) {
        return std::invalid_argument(inQuotes(word) + " is not a note; " + hint);
    };
    const auto slide = takeSuffix(word, '>', 0);
    if (!slide || std::abs(*slide) > maxSlideSemitones)
        throw invalidNote("after > put a slide of -24 to 24 semitones");
    const auto length = takeSuffix(word, ':', 1);
    if (!length || *length <= 0 || *length > maxNoteBeats)
        throw invalidNote("after : put a length, such as 2 or 0.5");

    const double beats = *length * voice.noteLength;
    if (word == "-")
        return beats;
    for (const std::string_view name : split(word, '+')) {
        const auto pitch = parsePitch(name);
        if (!pitch)
            throw invalidNote("write a letter and an octave, such as C4, F#4 or Bb3, or - for a rest");
        notes.push_back({start, beats * gateFraction, *pitch, voice.volume, voice.instrument, *slide});
    }
    return beats;
}

} // namespace

Tune compose(double tempo, const std::vector<Voice>& voices)
{
    Tune tune{.tempo = tempo};
    for (const Voice& voice : voices) {
        std::string words = voice.notes;
        std::ranges::replace_if(
            words, [](char c) { return c == ',' || c == '|' || c == '\n' || c == '\t'; }, ' ');
        double beat = 0;
        for (const std::string_view word : split(words, ' '))
            if (!word.empty())
                beat += addWord(word, voice, beat, tune.notes);
        tune.length = std::max(tune.length, beat);
    }
    std::ranges::stable_sort(tune.notes, {}, &Note::start);
    return tune;
}

} // namespace curio::ui
