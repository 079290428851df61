// Writing that survives a power cut or a pulled stick. Failures throw std::runtime_error, in words for staff.
#pragma once

#include "app/sticks/survey.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace curio::sticks {

class Descriptor {
public:
    /// With the flags of open(2).
    Descriptor(const std::filesystem::path& path, int flags);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

    void write(std::string_view bytes) const;

    /// Returns once all that was written to this file's disk, by anyone, is really on it.
    void syncDisk() const;

    /// Throws with errno's meaning, if `result` says that a call failed.
    void check(std::ptrdiff_t result, std::string_view verb) const;

private:
    std::filesystem::path path_;
    int number_;
};

/// What is being done, in words for staff, and how far it has come (0 to 1) if that is known.
using OnProgress = std::function<void(const std::string& doing, std::optional<double> share)>;

/// Throws unless the folder's disk can take this much and still have a little left. `disk` names it for
/// staff.
void requireSpace(const std::filesystem::path& folder, std::uintmax_t bytes, std::string_view disk);

/// The copies keep their files' times, and nothing else: no owner, and no permission to run.
void copyFiles(const Survey& files, const std::filesystem::path& folder, const OnProgress& progress,
               const std::stop_token& stop);

/// `stem` and `ending`, with -2, -3 and so on between them if that name is taken.
std::filesystem::path freeName(const std::filesystem::path& folder, std::string_view stem,
                               std::string_view ending = {});

/// Never replaces a file or follows a link, and leaves nothing behind if it fails.
void writeNewFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace curio::sticks
