#include "vision/recognise/qr/decode/reed_solomon.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace curio::vision::qr {

namespace {

/// GF(256), as QR codes use it. Addition is exclusive or.
struct GaloisField {
    static constexpr int order = 255;
    std::array<std::uint8_t, 2 * order + 1> power{};
    std::array<std::uint8_t, order + 1> log{};

    constexpr GaloisField()
    {
        for (int i = 0, value = 1; i < std::ssize(power); ++i) {
            power[i] = value;
            log[value] = i % order;
            value = value < 0x80 ? 2 * value : (2 * value) ^ 0x11d;
        }
    }

    int multiply(int a, int b) const { return a == 0 || b == 0 ? 0 : power[log[a] + log[b]]; }
    int divide(int a, int b) const { return a == 0 ? 0 : power[log[a] + order - log[b]]; }
};

constexpr GaloisField field;

/// Lowest power first. No block has more than 30 error correction codewords.
using Polynomial = std::array<std::uint8_t, 32>;

int valueAt(const Polynomial& polynomial, int degree, int x)
{
    int value = 0;
    for (int i = degree; i >= 0; --i)
        value = field.multiply(value, x) ^ polynomial[i];
    return value;
}

/// a + factor * x^shift * b
Polynomial plusShifted(Polynomial a, int factor, int shift, const Polynomial& b)
{
    for (int i = shift; i < std::ssize(a); ++i)
        a[i] ^= field.multiply(factor, b[i - shift]);
    return a;
}

int termOfProduct(const Polynomial& a, const Polynomial& b, int power)
{
    int term = 0;
    for (int i = 0; i <= power; ++i)
        term ^= field.multiply(a[i], b[power - i]);
    return term;
}

/// Its roots give the positions of the errors and erasures.
struct ErrorLocator {
    Polynomial polynomial{1};
    int degree = 0;
};

/// Extends the locator of the erasures to the errors.
ErrorLocator berlekampMassey(const ErrorLocator& erased, const Polynomial& syndromes, int eccCodewords)
{
    ErrorLocator locator = erased;
    Polynomial previous = erased.polynomial;
    int previousDiscrepancy = 1;
    int shift = 1;
    for (int step = erased.degree; step < eccCodewords; ++step, ++shift) {
        const int discrepancy = termOfProduct(locator.polynomial, syndromes, step);
        if (discrepancy == 0)
            continue;
        const Polynomial updated =
            plusShifted(locator.polynomial, field.divide(discrepancy, previousDiscrepancy), shift, previous);
        if (2 * locator.degree <= step + erased.degree) {
            locator.degree = step + 1 + erased.degree - locator.degree;
            previous = locator.polynomial;
            previousDiscrepancy = discrepancy;
            shift = 0;
        }
        locator.polynomial = updated;
    }
    return locator;
}

/// The chance that random codewords would lie within this many errors of some valid block.
double falseAcceptChance(int codewords, int eccCodewords, int errors)
{
    double chance = std::pow(256.0, errors - eccCodewords);
    for (int i = 0; i < errors; ++i)
        chance *= (codewords - i) / (i + 1.0);
    return chance;
}

/// Corrects the located codewords. Fails if the locator does not have all its roots in the block.
bool applyForney(std::span<std::uint8_t> block, const ErrorLocator& locator, const Polynomial& syndromes)
{
    const auto rootFor = [block](int index) {
        return field.power[GaloisField::order - (block.size() - 1 - index)];
    };
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(block); ++index)
        if (valueAt(locator.polynomial, locator.degree, rootFor(index)) == 0)
            positions.push_back(index);
    if (std::ssize(positions) != locator.degree)
        return false;

    Polynomial evaluator{};
    Polynomial oddTerms{};
    for (int i = 0; i <= locator.degree; ++i) {
        evaluator[i] = i < locator.degree ? termOfProduct(locator.polynomial, syndromes, i) : 0;
        oddTerms[i] = i % 2 == 1 ? locator.polynomial[i] : 0;
    }
    for (const int index : positions)
        block[index] ^= field.divide(valueAt(evaluator, locator.degree, rootFor(index)),
                                     valueAt(oddTerms, locator.degree, rootFor(index)));
    return true;
}

} // namespace

bool correctBlock(std::span<std::uint8_t> block, int eccCodewords, std::span<const int> erasures)
{
    constexpr double maxFalseAcceptChance = 1e-8;
    Polynomial syndromes{};
    for (const std::uint8_t codeword : block)
        for (int i = 0; i < eccCodewords; ++i)
            syndromes[i] = field.multiply(syndromes[i], field.power[i]) ^ codeword;

    const auto size = static_cast<int>(block.size());
    for (ErrorLocator erased;; ++erased.degree) {
        const ErrorLocator locator = berlekampMassey(erased, syndromes, eccCodewords);
        const int errors = locator.degree - erased.degree;
        const int eccLeft = eccCodewords - erased.degree;
        if (2 * errors <= eccLeft &&
            falseAcceptChance(size - erased.degree, eccLeft, errors) <= maxFalseAcceptChance &&
            applyForney(block, locator, syndromes))
            return true;
        if (eccLeft == 1 || erased.degree == std::ssize(erasures))
            return false;
        erased.polynomial = plusShifted(erased.polynomial, field.power[size - 1 - erasures[erased.degree]], 1,
                                        erased.polynomial);
    }
}

} // namespace curio::vision::qr
