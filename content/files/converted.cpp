#include "content/files/converted.h"

#include "common/files/digest.h"
#include "common/handle.h"
#include "common/image/compare.h"
#include "common/text/text.h"

#include <fmt/format.h>
#include <glib.h>

#include <fstream>

namespace curio::content {

namespace fs = std::filesystem;

namespace {

constexpr const char* convertedFolder = "converted";
constexpr std::size_t fingerprintDigits = 12 + 32;
constexpr std::size_t sampledDigits = 12;

std::string sizePartOf(const fs::path& file)
{
    return fmt::format("{:012x}", file_size(file));
}

/// The fingerprint of format 1: of the size, and 8 kB each of the start, the middle and the end.
std::string sampledFingerprintOf(const fs::path& file)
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
    return {digest.get(), sampledDigits};
}

} // namespace

bool isConvertedCopy(const fs::path& file)
{
    const std::string fingerprint = file.parent_path().filename();
    return file.parent_path().parent_path() == convertedFolder &&
           (fingerprint.size() == fingerprintDigits || fingerprint.size() == sampledDigits) &&
           fingerprint.find_first_not_of("0123456789abcdef") == std::string::npos;
}

ConvertedCopies::ConvertedCopies(fs::path showFolder) : folder_(std::move(showFolder))
{
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder_ / convertedFolder, failure);
         entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        const fs::path copy = entry->path().lexically_relative(folder_);
        if (!isConvertedCopy(copy) || copy.filename().string().starts_with("._") ||
            !entry->is_regular_file(failure))
            continue;
        byFoldedStem_.emplace(foldedCase(copy.stem().string()), copy);
        if (copy.has_extension() && lowerCase(copy.extension().string()) != ".db") // not Thumbs.db
            byFingerprint_.emplace(copy.parent_path().filename(), copy);
    }
}

fs::path ConvertedCopies::placeFor(const fs::path& original) const
{
    return fs::path(convertedFolder) / (sizePartOf(folder_ / original) + cachedDigestOf(folder_ / original)) /
           original.stem();
}

std::optional<fs::path> ConvertedCopies::find(const fs::path& original) const
try {
    // Only a file of the same size as some copy's original is read.
    const std::string size = sizePartOf(folder_ / original);
    if (const auto sized = byFingerprint_.lower_bound(size);
        sized != byFingerprint_.end() && sized->first.starts_with(size))
        if (const auto copy = byFingerprint_.find(size + cachedDigestOf(folder_ / original));
            copy != byFingerprint_.end())
            return copy->second;
    for (const fs::path& copy : namesakesOf(original))
        if (isSampledCopyOf(copy, original))
            return copy;
    return std::nullopt;
} catch (const std::system_error&) { // the player reports a file that cannot be read
    return std::nullopt;
}

/// Format 1 does not hold the original's digest, so it is taken when the copy is first seen. An edit before
/// then keeps the sampled fingerprint only if the file is not compressed, which in practice is a picture.
bool ConvertedCopies::isSampledCopyOf(const fs::path& copy, const fs::path& original) const
{
    const fs::path fingerprint = copy.parent_path().filename();
    if (fingerprint.string().size() != sampledDigits ||
        fingerprint != sampledFingerprintOf(folder_ / original))
        return false;
    const std::string key = fmt::format("{} {}", copy.string(), file_size(folder_ / copy));
    const Digest digest = cachedDigestOf(folder_ / original);
    if (const auto firstSeen = cachedValue(key))
        return *firstSeen == digest;
    if (copy.extension() == ".jpg" && picturesDiffer(folder_ / original, folder_ / copy))
        return false;
    cacheValue(key, digest);
    return true;
}

std::vector<fs::path> ConvertedCopies::namesakesOf(const fs::path& original) const
{
    std::vector<fs::path> copies;
    const auto [first, last] = byFoldedStem_.equal_range(foldedCase(original.stem().string()));
    for (auto copy = first; copy != last; ++copy)
        copies.push_back(copy->second);
    return copies;
}

std::vector<fs::path> ConvertedCopies::all() const
{
    std::vector<fs::path> copies;
    for (const auto& [stem, copy] : byFoldedStem_)
        copies.push_back(copy);
    return copies;
}

} // namespace curio::content
