#include "app/authoring/show_files.h"

#include "common/handle.h"
#include "common/text.h"
#include "content/converted.h"
#include "content/file_finder.h"

#include <glib.h>

#include <algorithm>

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostFolderEntries = 10'000;

bool isAmong(std::string_view word, std::string_view words)
{
    return std::ranges::count(split(words, '|'), word) > 0;
}

bool hasMediaExtension(const fs::path& file)
{
    return isAmong(
        lowerCase(file.extension().string()),
        ".mp4|.m4v|.mov|.mkv|.webm|.avi|.wmv|.mpg|.mpeg|.mts|.m2ts|.ts|.3gp|.ogv|.flv|.vob|.mxf|.dv|"
        ".mp3|.m4a|.aac|.wav|.ogg|.oga|.opus|.flac|.wma|.aif|.aiff|.amr|"
        ".jpg|.jpeg|.jfif|.png|.gif|.webp|.bmp|.tif|.tiff|.heic|.heif|.avif");
}

/// Puts "clip 2" before "clip 10".
std::string sortKeyOf(const fs::path& file)
{
    const Handle<gchar, g_free> valid(g_utf8_make_valid(foldedCase(file.string()).c_str(), -1));
    return Handle<gchar, g_free>(g_utf8_collate_key_for_filename(valid.get(), -1)).get();
}

void gatherFiles(const Node& node, content::FileFinder& finder, std::set<fs::path>& files)
{
    if (node.kind == Node::Kind::Text && lowerCase(node.key) != "label")
        if (const auto file = finder.lookUp(node.text))
            files.insert(*file);
    for (const Node& child : node.children)
        gatherFiles(child, finder, files);
}

} // namespace

bool isClutter(const fs::path& name)
{
    const std::string lower = lowerCase(name.filename().string());
    return lower.starts_with('.') || lower.starts_with("~$") || lower.starts_with("albumart") ||
           isAmong(lower,
                   "thumbs.db|ehthumbs.db|desktop.ini|__macosx|$recycle.bin|recycler|lost+found|@eadir|"
                   "system volume information|found.000");
}

std::vector<fs::path> mediaFilesIn(const fs::path& folder)
{
    std::set<std::pair<std::string, fs::path>> sorted;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
         entry != fs::recursive_directory_iterator(); ++entry) {
        const fs::path file = entry->path().lexically_relative(folder);
        if (++entries > mostFolderEntries)
            throw std::runtime_error(folder.string() +
                                     " holds over 10,000 files; give the show a folder of its own");
        const bool amongCopies = entry.depth() == 1 && content::holdsConvertedCopies(file);
        if (std::error_code failure; isClutter(file) || amongCopies)
            entry.disable_recursion_pending();
        else if (hasMediaExtension(file) && entry->is_regular_file(failure))
            sorted.emplace(sortKeyOf(file), file);
    }
    std::vector<fs::path> files(sorted.size());
    std::ranges::transform(sorted, files.begin(), [](const auto& keyed) { return keyed.second; });
    return files;
}

std::set<fs::path> filesNamedBy(const Node& map, const fs::path& folder)
{
    content::FileFinder finder(folder);
    std::set<fs::path> files;
    gatherFiles(map, finder, files);
    return files;
}

bool leadsOutOf(const fs::path& folder, const fs::path& file)
{
    std::error_code failure;
    const fs::path way = fs::relative(folder / file, folder, failure);
    return way.empty() || *way.begin() == "..";
}

} // namespace curio::authoring
