#include "content/converted.h"

#include "common/handle.h"
#include "common/text.h"

#include <glib.h>

#include <fstream>

namespace curio::content {

namespace fs = std::filesystem;

namespace {

constexpr const char* convertedFolder = "converted";
constexpr std::size_t fingerprintDigits = 12;

/// Of the size, the start, the middle and the end. Reading gigabytes would hold up the kiosk's start.
std::string fingerprintOf(const fs::path& file)
{
    constexpr std::streamoff sampleBytes = 8192;
    std::ifstream bytes(file, std::ios::binary | std::ios::ate);
    const std::streamoff size = std::max<std::streamoff>(bytes.tellg(), 0);
    std::string samples = std::to_string(size);
    std::string sample(std::min(size, sampleBytes), '\0');
    for (const int half : {0, 1, 2}) {
        bytes.seekg((size - std::ssize(sample)) * half / 2).read(sample.data(), std::ssize(sample));
        samples += sample;
    }
    const Handle<gchar, g_free> digest(g_compute_checksum_for_data(
        G_CHECKSUM_MD5, reinterpret_cast<const guchar*>(samples.data()), samples.size()));
    return {digest.get(), fingerprintDigits};
}

} // namespace

bool holdsConvertedCopies(const fs::path& folder)
{
    const std::string name = folder.filename();
    return folder.parent_path() == convertedFolder && name.size() == fingerprintDigits &&
           name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

ConvertedCopies::ConvertedCopies(fs::path showFolder) : folder_(std::move(showFolder))
{
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder_ / convertedFolder, failure);
         entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        const fs::path copy = entry->path().lexically_relative(folder_);
        if (holdsConvertedCopies(copy.parent_path()) && entry->is_regular_file(failure))
            byFoldedStem_.emplace(foldedCase(copy.stem().string()), copy);
    }
}

fs::path ConvertedCopies::placeFor(const fs::path& original) const
{
    return fs::path(convertedFolder) / fingerprintOf(folder_ / original) / original.stem();
}

std::optional<fs::path> ConvertedCopies::find(const fs::path& original) const
{
    const std::vector<fs::path> copies = namesakesOf(original);
    const std::string fingerprint = copies.empty() ? "" : fingerprintOf(folder_ / original);
    for (const fs::path& copy : copies)
        if (copy.parent_path().filename() == fingerprint)
            return copy;
    return std::nullopt;
}

std::vector<fs::path> ConvertedCopies::namesakesOf(const fs::path& original) const
{
    std::vector<fs::path> copies;
    const auto [first, last] = byFoldedStem_.equal_range(foldedCase(original.stem().string()));
    for (auto copy = first; copy != last; ++copy)
        copies.push_back(copy->second);
    return copies;
}

} // namespace curio::content
