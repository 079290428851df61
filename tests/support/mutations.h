#pragma once

#include <cstdlib>
#include <random>
#include <string>
#include <vector>

namespace curio::test {

/// Calls `use` with damaged forms of the samples, the same ones every time. $CURIO_FUZZ multiplies their
/// number.
template <typename Use>
void forMutationsOf(const std::vector<std::string>& samples, const std::vector<std::string>& tokens,
                    int count, Use use)
{
    const char* factor = std::getenv("CURIO_FUZZ");
    std::mt19937 random(1);
    const auto below = [&random](std::size_t limit) { return random() % limit; };
    for (long left = count * (factor ? std::atol(factor) : 1); left > 0; --left) {
        std::string text = samples[below(samples.size())];
        for (std::size_t edits = 1 + below(4); edits > 0; --edits) {
            const std::size_t at = below(text.size() + 1);
            const std::size_t length = below(12);
            const std::size_t kind = below(6);
            if (kind == 0)
                text.erase(at, below(20) == 0 ? std::string::npos : length);
            else if (kind == 1)
                text.replace(at, 1, 1, static_cast<char>(below(256)));
            else if (kind == 2)
                text.insert(below(text.size() + 1), text.substr(at, 4 * length));
            else
                text.replace(at, length / 6, tokens[below(tokens.size())]);
        }
        use(text);
    }
}

} // namespace curio::test
