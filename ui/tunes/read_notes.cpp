#include "ui/tunes/read_notes.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "ui/tunes/notation.h"
#include "ui/tunes/sounds.h"

#include <algorithm>
#include <stdexcept>

namespace curio::ui {

namespace {

constexpr int maxVelocity = 127;
constexpr std::size_t maxTypedNotes = 10'000;

/// By name, or by the number from 1 to 128 that lists of General MIDI instruments give.
std::optional<int> readInstrument(const Node& node, Form& form)
{
    using namespace instrument;
    const std::vector<std::pair<std::string, int>> named{{"piano", 0},
                                                         {"celesta", celesta},
                                                         {"glockenspiel", glockenspiel},
                                                         {"music_box", 10},
                                                         {"marimba", marimba},
                                                         {"xylophone", xylophone},
                                                         {"bells", 14},
                                                         {"organ", 19},
                                                         {"guitar", 24},
                                                         {"bass", fingerBass},
                                                         {"violin", 40},
                                                         {"harp", 46},
                                                         {"strings", 48},
                                                         {"trumpet", trumpet},
                                                         {"tuba", tuba},
                                                         {"saxophone", 65},
                                                         {"clarinet", clarinet},
                                                         {"flute", 73},
                                                         {"ocarina", ocarina},
                                                         {"synth", squareLead},
                                                         {"kalimba", kalimba},
                                                         {"drums", drumKit},
                                                         {"steel_drum", steelDrum}};
    if (parseNumber(node.text)) {
        const auto number = form.wholeNumber(node, 1, 128);
        return number ? std::optional(*number - 1) : std::nullopt;
    }
    std::vector<std::string> names(named.size());
    std::ranges::transform(named, names.begin(), [](const auto& entry) { return entry.first; });
    const auto index = form.choice(node, names);
    return index ? std::optional(named[*index].second) : std::nullopt;
}

/// Parses each line of the notes by itself, so that an error is reported at its own line.
std::string readWords(const Node& node, Form& form)
{
    std::string words;
    for (const Node& part : Form::oneOrMany(node)) {
        const std::string text = form.text(part).value_or("");
        try {
            compose(120, {{.notes = text}});
            words += text + " ";
        } catch (const std::invalid_argument& error) {
            form.error(part.place, error.what());
        }
    }
    return words;
}

Voice readVoice(const Node& node, double& tempo, Form& form)
{
    Voice voice;
    const auto volume = [&](const Node& value) {
        if (const auto fraction = form.percent(value, 100))
            voice.volume = std::max(1, static_cast<int>(*fraction * maxVelocity));
    };
    form.fields(node, {{"notes", [&](const Node& value) { voice.notes = readWords(value, form); }},
                       {"instrument",
                        [&](const Node& value) { keep(voice.instrument, readInstrument(value, form)); }},
                       {"tempo", [&](const Node& value) { keep(tempo, form.number(value, 20, 1200)); }},
                       {"volume", volume}});
    return voice;
}

} // namespace

std::optional<Tune> readNotes(const Node& node, Form& form)
{
    const std::size_t errorsBefore = form.errorCount();
    const std::span<const Node> parts = Form::oneOrMany(node);
    double tempo = 120;
    std::vector<Voice> voices;
    if (!parts.empty() && parts.front().kind == Node::Kind::Map)
        for (const Node& part : parts)
            voices.push_back(readVoice(part, tempo, form));
    else
        voices.push_back({.notes = readWords(node, form)});

    Tune tune = compose(tempo, voices);
    if (tune.notes.size() > maxTypedNotes)
        form.error(node.place, inQuotes(node.key) + " has over 10,000 notes; use a .mid file");
    else if (tune.length == 0 && form.errorCount() == errorsBefore)
        form.error(node.place,
                   inQuotes(node.key) + " has no notes; write some, such as C4 E4 G4, or \"-\" for silence");
    return form.errorCount() == errorsBefore ? std::optional(std::move(tune)) : std::nullopt;
}

} // namespace curio::ui
