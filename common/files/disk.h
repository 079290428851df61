// Writing that survives a power cut or a pulled stick. Failures throw std::runtime_error, in words for staff.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace curio {

/// An open file or folder.
class Descriptor {
public:
    /// With the flags of open(2).
    Descriptor(const std::filesystem::path& path, int flags);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

    /// Passes on the rest of the file, a piece at a time.
    void read(const std::function<void(std::string_view)>& onPiece) const;
    void write(std::string_view bytes) const;

    /// Returns once all that was written to this file is on the disk.
    void sync() const;

    /// The same for all that was written to its file system, by anyone.
    void syncFileSystem() const;

private:
    /// Throws with errno's meaning, if `result` says that a call failed.
    void check(std::ptrdiff_t result, std::string_view verb) const;

    std::filesystem::path path_;
    int number_;
};

/// The copy keeps the file's time and nothing else: no owner, and no permission to run. It never replaces a
/// file. `onPiece` sees each piece that is copied.
void copyFile(const std::filesystem::path& file, const std::filesystem::path& copy,
              const std::function<void(std::string_view)>& onPiece = {});

/// Never replaces a file or follows a link, and leaves nothing behind if it fails.
void writeNewFile(const std::filesystem::path& file, std::string_view bytes);

/// `stem` and `ending`, with -2, -3 and so on between them if that name is taken.
std::filesystem::path freeName(const std::filesystem::path& folder, std::string_view stem,
                               std::string_view ending = {});

/// Kept free on every disk: for the scores, the log, and the blocks that small files leave part empty.
constexpr std::uintmax_t reservedBytes = 16'000'000;

/// Throws unless `needed` bytes fit in `available`, with the reserve left. `disk` names it for staff.
void requireSpace(std::uintmax_t needed, std::uintmax_t available, std::string_view disk);

/// Throws if the file is there with something in it, unless `isOurs` accepts its bytes. It is
/// given at most 100 MB of them.
void requireReplaceable(const std::filesystem::path& file,
                        const std::function<bool(std::string_view)>& isOurs);

/// Whether what is written there is lost at power-off. The path need not exist yet.
bool isInMemory(const std::filesystem::path& path);

/// By their spelling alone, so links must have been followed. A folder is inside itself.
bool liesInside(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace curio
