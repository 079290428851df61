#include "app/sticks/stick_settings.h"

#include "common/file_bytes.h"
#include "common/text.h"

#include <algorithm>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

constexpr int mostSettingsMegabytes = 1;

/// Notepad adds .txt unasked, and hides that it has.
std::optional<Cargo> takeFile(Survey& files, std::initializer_list<std::string> names)
{
    const auto named = [&](const Cargo& file) {
        const std::string name = lowerCase(file.name.string());
        return std::ranges::any_of(names,
                                   [&](const auto& one) { return name == one || name == one + ".txt"; });
    };
    const auto first = std::ranges::find_if(files.files, named);
    const auto taken = first == files.files.end() ? std::nullopt : std::optional(*first);
    std::erase_if(files.files, named);
    return taken;
}

/// A pipeline can read and write files and open connections, and a path can name any file on the box.
bool reachesBeyondWebcams(const std::string& camera)
{
    const std::string path = fs::path(camera).lexically_normal();
    return camera.starts_with("gst:") || (camera.find('/') != std::string::npos &&
                                          !path.starts_with("/dev/video") && !path.starts_with("/dev/v4l/"));
}

} // namespace

StickSettings takeSettings(Survey& files)
{
    StickSettings found;
    const auto read = [&found](const std::optional<Cargo>& file) -> std::optional<std::string> {
        try {
            return file ? std::optional(readBytes(file->source, mostSettingsMegabytes)) : std::nullopt;
        } catch (const std::invalid_argument& refusal) {
            found.problems.push_back({.file = file->name, .message = refusal.what()});
            return std::nullopt;
        }
    };
    found.key = trimmed(withoutByteOrderMark(read(takeFile(files, {"key.txt"})).value_or("")));

    const auto file = takeFile(files, {"settings.yaml", "settings.yml"});
    found.text = read(file);
    if (!found.text)
        return found;
    found.settings = content::loadSettings(file->source, found.problems);
    if (reachesBeyondWebcams(found.settings.camera))
        found.problems.push_back({.file = file->name,
                                  .message =
                                      "a stick cannot set a gst: pipeline or a file as the camera; write "
                                      "auto, or part of the camera's name"});
    return found;
}

} // namespace curio::sticks
