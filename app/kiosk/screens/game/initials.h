#pragma once

#include <array>
#include <string>
#include <vector>

namespace curio::kiosk {

/// Three wheels of letters, as on a combination lock.
class Initials {
public:
    static constexpr std::size_t length = 3;

    /// Each character of the UTF-8 alphabet is a letter. With none, it is A to Z.
    explicit Initials(std::string_view alphabet);

    void turn(std::size_t wheel, int notches);

    /// Turns a wheel to this letter, in either case. Returns false if the alphabet lacks it.
    bool turnTo(std::size_t wheel, std::string_view letter);

    /// The letter that is this many notches on from the one that shows.
    const std::string& letter(std::size_t wheel, int notches = 0) const;
    /// Of the first so many wheels.
    std::string name(std::size_t wheels = length) const;

    /// The shorter way to the letter at this place in the alphabet: -1, 0 or 1.
    int wayTo(std::size_t wheel, int place) const;

private:
    int wrapped(int place) const;

    std::vector<std::string> letters_;
    std::array<int, length> places_{};
};

/// Whether a name is on Curio's own list of rude ones, or on the staff's.
bool isRude(const std::string& name, const std::vector<std::string>& staffList);

} // namespace curio::kiosk
