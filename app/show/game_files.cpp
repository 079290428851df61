#include "app/show/game_files.h"

#include "app/show/artwork_file.h"
#include "common/files/file_bytes.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "media/audio/midi/midi_file.h"
#include "media/probe/probe.h"
#include "ui/tunes/read_notes.h"

namespace curio::show {

namespace {

constexpr std::size_t maxPictures = 32;
constexpr int maxMidiMegabytes = 2;

/// A note may hold a dot too, but never letters after it.
bool namesFile(const Node& node)
{
    const std::string ending = lowerCase(std::filesystem::path(trimmed(node.text)).extension().string());
    return ending.size() > 1 && ending[1] >= 'a' && ending[1] <= 'z';
}

Tune tuneIn(const std::filesystem::path& file)
{
    if (lowerCase(file.extension().string()).starts_with(".mid"))
        return media::parseMidiFile(readBytes(file, maxMidiMegabytes));
    const media::ClipInfo info = media::inspect(file);
    if (info.verdict != media::ClipInfo::Verdict::Plays)
        throw std::invalid_argument(info.trouble);
    if (!info.hasSound)
        throw std::invalid_argument(
            "it has no sound; give a sound file, a .mid file, or notes such as C4 E4");
    return {.tempo = 60, .length = info.length.count(), .recording = file};
}

} // namespace

void GameFiles::withFile(const Node& node, const std::function<void(const std::filesystem::path&)>& read)
{
    try {
        if (const auto found = files_.find(node, form_))
            read(used_.emplace_back(files_.folder() / *found));
    } catch (const std::invalid_argument& refusal) {
        form_.error(node.place, inQuotes(node.text) + " cannot be used: " + refusal.what());
    }
}

ui::ArtworkPtr GameFiles::picture(const Node& node)
{
    ui::ArtworkPtr artwork;
    withFile(node, [&](const std::filesystem::path& file) { artwork = loadArtwork(file); });
    return artwork;
}

std::vector<ui::ArtworkPtr> GameFiles::pictures(const Node& list)
{
    std::vector<ui::ArtworkPtr> artworks;
    if (Form::oneOrMany(list).size() > maxPictures)
        form_.error(list.place, inQuotes(list.key) + " has too many pictures; use at most 32");
    else
        for (const Node& node : Form::oneOrMany(list))
            if (auto artwork = picture(node))
                artworks.push_back(std::move(artwork));
    return artworks;
}

void GameFiles::replaceSounds(const Node& map, ui::Sounds& sounds)
{
    std::vector<Form::Field> fields;
    for (auto& sound : sounds)
        fields.push_back({sound.first, [this, &tune = sound.second](const Node& node) {
                              if (namesFile(node))
                                  withFile(node, [&tune](const auto& file) { tune = tuneIn(file); });
                              else
                                  keep(tune, ui::readNotes(node, form_));
                          }});
    form_.fields(map, fields);
}

} // namespace curio::show
