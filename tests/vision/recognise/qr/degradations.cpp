#include "tests/vision/recognise/qr/synthetic_photo.h"

#include <numbers>

namespace curio::test {

namespace {

using std::lerp;

void fillSheet(PhotoSetup& setup, PrintedCode& first, double severity, cv::RNG& random)
{
    constexpr int columns = 6;
    constexpr int rows = 4;
    setup.exposure.size = {1280, 900};
    PrintedCode code = first;
    code.moduleSize = lerp(5, 2.2, severity);
    code.turn = random.uniform(-0.1, 0.1);
    setup.codes.clear();
    const cv::Point2d across = cv::Point2d(std::cos(code.turn), std::sin(code.turn)) * (36 * code.moduleSize);
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        const cv::Point2d offset = across * (i % columns - (columns - 1) / 2.0) +
                                   cv::Point2d(-across.y, across.x) * (row - (rows - 1) / 2.0);
        code.centre = {0.5 + offset.x / 1280, 0.5 + offset.y / 900};
        code.text = randomText(30, random);
        code.correction = 1;
        setup.codes.push_back(code);
    }
}

void lengthen(PhotoSetup& setup, PrintedCode& code, double severity, cv::RNG& random)
{
    setup.exposure.size = {1400, 1100};
    code.text = randomText(cvRound(lerp(200, 2300, severity)), random);
    code.correction = random.uniform(0, 2);
    code.moduleSize = random.uniform(2.8, 4.0);
    code.centre = {0.5, 0.5};
    code.wrap = random.uniform(0.0, 0.5);
    code.crease = random.uniform(0.0, 0.6);
}

void fillFrame(PhotoSetup& setup, PrintedCode& code, double severity, cv::RNG& random)
{
    setup.exposure = {.size = {1400, 1100}, .blur = lerp(1, 14, severity), .noise = 4};
    code = {.text = randomText(12, random),
            .moduleSize = random.uniform(30, 45) * 1.0,
            .turn = random.gaussian(0.06)};
}

std::vector<Degradation> imagingDegradations()
{
    return {
        {"blurred", [](PhotoSetup& s, PrintedCode& c, double k,
                       cv::RNG&) { s.exposure.blur = c.moduleSize * lerp(0.3, 0.8, k); }},
        {"shaken", [](PhotoSetup& s, PrintedCode& c, double k,
                      cv::RNG&) { s.exposure.shake = c.moduleSize * lerp(0.8, 2.6, k); }},
        {"dim",
         [](PhotoSetup& s, PrintedCode&, double k, cv::RNG&) {
             s.exposure.light = lerp(0.25, 0.06, k);
             s.exposure.noise = 5;
         }},
        {"glare",
         [](PhotoSetup&, PrintedCode& c, double k, cv::RNG& r) {
             c.glare = lerp(0.08, 0.28, k);
             c.glareAt = {r.uniform(-0.45, 0.45), r.uniform(-0.45, 0.45)};
         }},
        {"shadow", [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.shadow = lerp(0.5, 0.92, k); }},
        {"screen", [](PhotoSetup& s, PrintedCode& c, double k, cv::RNG&) {
             c.onScreen = true;
             s.exposure.blur = lerp(0.6, 0.2, k);
         }}};
}

std::vector<Degradation> geometryDegradations()
{
    return {
        {"tiny", [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.moduleSize = lerp(2.2, 1.4, k); }},
        {"close", fillFrame},
        {"steep", [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.tilt = lerp(0.7, 1.25, k); }},
        {"curved", [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.wrap = lerp(0.6, 2.2, k); }},
        {"creased", [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.crease = lerp(0.3, 1.2, k); }},
        {"many", fillSheet}};
}

std::vector<Degradation> printDegradations()
{
    return {{"long", lengthen},
            {"scratched",
             [](PhotoSetup&, PrintedCode& c, double k, cv::RNG&) { c.scratches = cvRound(lerp(1, 6, k)); }},
            {"lost finder",
             [](PhotoSetup&, PrintedCode& c, double, cv::RNG& r) { c.lostFinder = r.uniform(0, 3); }},
            {"ink spread", [](PhotoSetup&, PrintedCode& c, double k,
                              cv::RNG& r) { c.spread = lerp(0.1, 0.33, k) * (r.uniform(0, 2) * 2 - 1); }},
            {"styled",
             [](PhotoSetup&, PrintedCode& c, double k, cv::RNG& r) {
                 c.correction = 3;
                 c.logo = lerp(0.15, 0.35, k);
                 c.dotted = r.uniform(0, 3) > 0;
             }},
            {"odd print", [](PhotoSetup&, PrintedCode& c, double, cv::RNG& r) {
                 c.quietZone = 0;
                 c.inverted = r.uniform(0, 2) == 0;
                 c.mirrored = r.uniform(0, 2) == 0;
             }}};
}

} // namespace

PhotoSetup Degradation::randomSetup(double severity, int seed) const
{
    cv::RNG random(seed * 104729 + 1);
    PhotoSetup setup{.codes = {{.text = randomText(random.uniform(4, 60), random),
                                .correction = random.uniform(0, 4),
                                .centre = {random.uniform(0.42, 0.58), random.uniform(0.46, 0.54)},
                                .moduleSize = random.uniform(3.5, 7.0),
                                .turn = random.uniform(0.0, 2 * std::numbers::pi),
                                .tilt = random.uniform(0.0, 0.45),
                                .tiltAxis = random.uniform(0.0, 2 * std::numbers::pi)}},
                     .exposure = {.blur = random.uniform(0.5, 0.8), .noise = random.uniform(1.5, 4.0)}};
    apply(setup, setup.codes.front(), severity, random);
    return setup;
}

std::vector<Degradation> degradations()
{
    std::vector<Degradation> all;
    for (const auto& some : {imagingDegradations(), geometryDegradations(), printDegradations()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace curio::test
