#include "vision/codes/reed_solomon.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace curio::vision::qr {

namespace {

/// The field of 256 elements that QR codes use. Adding is exclusive or.
struct Field {
    static constexpr int order = 255;
    std::array<std::uint8_t, 2 * order + 1> power{};
    std::array<std::uint8_t, order + 1> log{};

    constexpr Field()
    {
        for (int i = 0, value = 1; i < std::ssize(power); ++i) {
            power[i] = value;
            log[value] = i % order;
            value = value < 0x80 ? 2 * value : (2 * value) ^ 0x11d;
        }
    }

    int times(int a, int b) const { return a == 0 || b == 0 ? 0 : power[log[a] + log[b]]; }
    int over(int a, int b) const { return a == 0 ? 0 : power[log[a] + order - log[b]]; }
};

constexpr Field field;

/// Lowest power first. No block has more than 30 check bytes.
using Polynomial = std::array<std::uint8_t, 32>;

int valueAt(const Polynomial& polynomial, int degree, int x)
{
    int value = 0;
    for (int i = degree; i >= 0; --i)
        value = field.times(value, x) ^ polynomial[i];
    return value;
}

/// a + factor * x^shift * b
Polynomial plusShifted(Polynomial a, int factor, int shift, const Polynomial& b)
{
    for (int i = shift; i < std::ssize(a); ++i)
        a[i] ^= field.times(factor, b[i - shift]);
    return a;
}

int termOfProduct(const Polynomial& a, const Polynomial& b, int power)
{
    int term = 0;
    for (int i = 0; i <= power; ++i)
        term ^= field.times(a[i], b[power - i]);
    return term;
}

/// Its roots say where the bad bytes are.
struct Locus {
    Polynomial polynomial{1};
    int degree = 0;
};

/// Berlekamp and Massey's method, started from the bytes already disregarded.
Locus withErrors(const Locus& erased, const Polynomial& syndromes, int checkBytes)
{
    Locus locus = erased;
    Polynomial earlier = erased.polynomial;
    int earlierMiss = 1;
    int shift = 1;
    for (int step = erased.degree; step < checkBytes; ++step, ++shift) {
        const int miss = termOfProduct(locus.polynomial, syndromes, step);
        if (miss == 0)
            continue;
        const Polynomial better =
            plusShifted(locus.polynomial, field.over(miss, earlierMiss), shift, earlier);
        if (2 * locus.degree <= step + erased.degree) {
            locus.degree = step + 1 + erased.degree - locus.degree;
            earlier = locus.polynomial;
            earlierMiss = miss;
            shift = 0;
        }
        locus.polynomial = better;
    }
    return locus;
}

/// The chance that random bytes would lie within this many errors of some valid block.
double chanceOfFluke(int bytes, int checkBytes, int errors)
{
    double chance = std::pow(256.0, errors - checkBytes);
    for (int i = 0; i < errors; ++i)
        chance *= (bytes - i) / (i + 1.0);
    return chance;
}

/// Forney's method. Fails if the locus does not have all its roots in the block.
bool repair(std::span<std::uint8_t> block, const Locus& locus, const Polynomial& syndromes)
{
    const auto rootFor = [block](int index) {
        return field.power[Field::order - (block.size() - 1 - index)];
    };
    std::vector<int> bad;
    for (int index = 0; index < std::ssize(block); ++index)
        if (valueAt(locus.polynomial, locus.degree, rootFor(index)) == 0)
            bad.push_back(index);
    if (std::ssize(bad) != locus.degree)
        return false;

    Polynomial sizes{};
    Polynomial oddTerms{};
    for (int i = 0; i <= locus.degree; ++i) {
        sizes[i] = i < locus.degree ? termOfProduct(locus.polynomial, syndromes, i) : 0;
        oddTerms[i] = i % 2 == 1 ? locus.polynomial[i] : 0;
    }
    for (const int index : bad)
        block[index] ^= field.over(valueAt(sizes, locus.degree, rootFor(index)),
                                   valueAt(oddTerms, locus.degree, rootFor(index)));
    return true;
}

} // namespace

bool correctBlock(std::span<std::uint8_t> block, int checkBytes, std::span<const int> doubtful)
{
    constexpr double maxChanceOfFluke = 1e-8;
    Polynomial syndromes{};
    for (const std::uint8_t byte : block)
        for (int i = 0; i < checkBytes; ++i)
            syndromes[i] = field.times(syndromes[i], field.power[i]) ^ byte;

    const auto size = static_cast<int>(block.size());
    for (Locus erased;; ++erased.degree) {
        const Locus locus = withErrors(erased, syndromes, checkBytes);
        const int errors = locus.degree - erased.degree;
        const int checksLeft = checkBytes - erased.degree;
        if (2 * errors <= checksLeft &&
            chanceOfFluke(size - erased.degree, checksLeft, errors) <= maxChanceOfFluke &&
            repair(block, locus, syndromes))
            return true;
        if (checksLeft == 1 || erased.degree == std::ssize(doubtful))
            return false;
        erased.polynomial = plusShifted(erased.polynomial, field.power[size - 1 - doubtful[erased.degree]], 1,
                                        erased.polynomial);
    }
}

} // namespace curio::vision::qr
