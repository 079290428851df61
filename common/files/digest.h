// Digests tell whether two files hold the same bytes. They are 128 bits of XXH3, as 32 hexadecimal digits:
// as fast as the disk, and no defence against forgery.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace curio {

using Digest = std::string;

Digest digestOfText(std::string_view text);

/// Reads the whole file, and caches the result. Throws std::runtime_error.
Digest digestOfFile(const std::filesystem::path& file,
                    const std::function<void(double share)>& onProgress = {});

/// The same, but a large file is read only if it has been touched since its digest was cached.
Digest cachedDigestOf(const std::filesystem::path& file);

/// The same, or nothing if a large file would have to be read.
std::optional<Digest> knownDigestOf(const std::filesystem::path& file);

/// For a file whose digest is known, and which has just gained or lost a hard link: that counts as a touch.
void cacheDigest(const std::filesystem::path& file, const Digest& digest);

/// Curio's own, in the user's cache folder. It need not exist yet.
std::filesystem::path cacheFolder();

/// Short texts in that folder, by key. They may be lost at any time.
std::optional<std::string> cachedValue(std::string_view key);
void cacheValue(std::string_view key, const std::string& value);

} // namespace curio
