// What a file's name says about it. Paths are relative to the show.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace curio::authoring {

enum class Role { Item, Intro, Idle, Unknown, Finale, Logo };

/// `intro.mp4`, `idle-2.mov`, `unknown.png`, `finale.mp3`, `logo.svg`; in any letter case.
Role roleOf(const std::filesystem::path& file);

/// `03_moon-rock` reads as "Moon rock".
std::string labelFor(const std::string& name);

/// One form for names that differ only in letter case, accents' storage or punctuation: "1987 10" for
/// `1987_10`.
std::string matchingFormOf(std::string_view name);

/// Such as MOON-7K3QD: ten characters fit the smallest QR code at its sturdiest. It depends on the file's
/// name and nothing else, not even its letter case. **Printed cards hold these, so the recipe must never
/// change.** Each `extra` character is for a code that is already taken.
std::string codeFor(const std::filesystem::path& file, std::size_t extra = 0);

/// The ISBN in a name, as 13 digits, and the words beside it. A name with no other words stays whole.
std::pair<std::optional<std::string>, std::string> splitIsbn(const std::string& name);

} // namespace curio::authoring
