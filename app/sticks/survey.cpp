#include "app/sticks/survey.h"

#include "common/handle.h"
#include "common/text.h"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <numeric>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

bool isLeftOut(const std::string& name)
{
    const std::string lower = lowerCase(name);
    return lower.starts_with("._") || lower == ".ds_store" || lower == "thumbs.db" ||
           lower == "desktop.ini" || lower == "__macosx" || lower == ".git" ||
           (lower.starts_with(reportStem) && lower.ends_with(".txt")) ||
           (lower.starts_with(cardsStem) && lower.ends_with(".pdf"));
}

void takeIn(Survey& found, const fs::directory_entry& entry, const fs::path& root)
{
    const fs::path name = entry.path().lexically_relative(root);
    const auto refuse = [&](std::string why) {
        found.problems.push_back({.file = name, .message = std::move(why)});
    };
    std::error_code broken;
    const fs::path source = entry.is_symlink() ? canonical(entry.path(), broken) : entry.path();
    if (broken || !liesInside(source, root))
        refuse("this is a link that leads out of the show; put the file itself here");
    else if (is_regular_file(source))
        found.files.push_back({name, source, file_size(source), last_write_time(source)});
    else if (entry.is_symlink() || !entry.is_directory())
        refuse("this is not an ordinary file or folder; remove it");
}

} // namespace

std::uintmax_t Survey::bytes() const
{
    return std::transform_reduce(files.begin(), files.end(), std::uintmax_t{0}, std::plus{},
                                 std::mem_fn(&Cargo::bytes));
}

std::string Survey::fingerprint() const
{
    std::string listing;
    for (const Cargo& file : files)
        listing += fmt::format("{}//{}/{}\n", file.name.string(), file.bytes,
                               file.changedAt.time_since_epoch().count());
    for (const Problem& problem : problems)
        listing += problem.describe();
    const Handle<char, g_free> digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, listing.data(), std::ssize(listing)));
    return digest.get();
}

Survey survey(const fs::path& folder)
{
    Survey found;
    try {
        const fs::path root = canonical(folder);
        std::size_t entries = 0;
        for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
            if (++entries > mostFiles || entry.depth() >= mostFolderDepth)
                return {.problems = {{.file = folder.filename(),
                                      .message = fmt::format("a show may hold {} files, in folders {} deep; "
                                                             "leave only the show's own files here",
                                                             mostFiles, mostFolderDepth)}}};
            if (isLeftOut(entry->path().filename()))
                entry.disable_recursion_pending();
            else
                takeIn(found, *entry, root);
        }
    } catch (const fs::filesystem_error& failure) {
        found.problems.push_back({.file = folder.filename(),
                                  .message = "this folder cannot be read: " + failure.code().message()});
    }
    std::ranges::sort(found.files, {}, &Cargo::name);
    return found;
}

fs::path curioFolderOn(const fs::path& stick)
{
    std::error_code failure;
    for (fs::directory_iterator entry(stick, failure); entry != fs::directory_iterator();
         entry.increment(failure))
        if (lowerCase(entry->path().filename().string()) == "curio" &&
            is_directory(entry->symlink_status(failure)))
            return entry->path();
    return {};
}

bool liesInside(const fs::path& path, const fs::path& folder)
{
    const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace curio::sticks
