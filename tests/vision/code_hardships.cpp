#include "tests/vision/code_stage.h"

#include <numbers>

namespace curio::test {

namespace {

using std::lerp;

void fillSheet(Shoot& shoot, Tag& first, double severity, cv::RNG& random)
{
    constexpr int columns = 6;
    constexpr int rows = 4;
    shoot.exposure.size = {1280, 900};
    Tag tag = first;
    tag.pitch = lerp(5, 2.2, severity);
    tag.turn = random.uniform(-0.1, 0.1);
    shoot.tags.clear();
    const cv::Point2d across = cv::Point2d(std::cos(tag.turn), std::sin(tag.turn)) * (36 * tag.pitch);
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        const cv::Point2d offset = across * (i % columns - (columns - 1) / 2.0) +
                                   cv::Point2d(-across.y, across.x) * (row - (rows - 1) / 2.0);
        tag.centre = {0.5 + offset.x / 1280, 0.5 + offset.y / 900};
        tag.text = randomText(30, random);
        tag.correction = 1;
        shoot.tags.push_back(tag);
    }
}

void lengthen(Shoot& shoot, Tag& tag, double severity, cv::RNG& random)
{
    shoot.exposure.size = {1400, 1100};
    tag.text = randomText(cvRound(lerp(200, 2300, severity)), random);
    tag.correction = random.uniform(0, 2);
    tag.pitch = random.uniform(2.8, 4.0);
    tag.centre = {0.5, 0.5};
    tag.wrap = random.uniform(0.0, 0.5);
    tag.crease = random.uniform(0.0, 0.6);
}

void fillFrame(Shoot& shoot, Tag& tag, double severity, cv::RNG& random)
{
    shoot.exposure = {.size = {1400, 1100}, .blur = lerp(1, 14, severity), .noise = 4};
    tag = {
        .text = randomText(12, random), .pitch = random.uniform(30, 45) * 1.0, .turn = random.gaussian(0.06)};
}

std::vector<Hardship> hardshipsOfLight()
{
    return {{"blurred",
             [](Shoot& s, Tag& t, double k, cv::RNG&) { s.exposure.blur = t.pitch * lerp(0.3, 0.8, k); }},
            {"shaken",
             [](Shoot& s, Tag& t, double k, cv::RNG&) { s.exposure.shake = t.pitch * lerp(0.8, 2.6, k); }},
            {"dim",
             [](Shoot& s, Tag&, double k, cv::RNG&) {
                 s.exposure.light = lerp(0.25, 0.06, k);
                 s.exposure.noise = 5;
             }},
            {"glare",
             [](Shoot&, Tag& t, double k, cv::RNG& r) {
                 t.glare = lerp(0.08, 0.28, k);
                 t.glareAt = {r.uniform(-0.45, 0.45), r.uniform(-0.45, 0.45)};
             }},
            {"shadow", [](Shoot&, Tag& t, double k, cv::RNG&) { t.shadow = lerp(0.5, 0.92, k); }},
            {"screen", [](Shoot& s, Tag& t, double k, cv::RNG&) {
                 t.onScreen = true;
                 s.exposure.blur = lerp(0.6, 0.2, k);
             }}};
}

std::vector<Hardship> hardshipsOfPlace()
{
    return {{"tiny", [](Shoot&, Tag& t, double k, cv::RNG&) { t.pitch = lerp(2.2, 1.4, k); }},
            {"close", fillFrame},
            {"steep", [](Shoot&, Tag& t, double k, cv::RNG&) { t.tilt = lerp(0.7, 1.25, k); }},
            {"curved", [](Shoot&, Tag& t, double k, cv::RNG&) { t.wrap = lerp(0.6, 2.2, k); }},
            {"creased", [](Shoot&, Tag& t, double k, cv::RNG&) { t.crease = lerp(0.3, 1.2, k); }},
            {"many", fillSheet}};
}

std::vector<Hardship> hardshipsOfPrint()
{
    return {{"long", lengthen},
            {"scratched", [](Shoot&, Tag& t, double k, cv::RNG&) { t.scratches = cvRound(lerp(1, 6, k)); }},
            {"lost finder", [](Shoot&, Tag& t, double, cv::RNG& r) { t.lostFinder = r.uniform(0, 3); }},
            {"ink spread", [](Shoot&, Tag& t, double k,
                              cv::RNG& r) { t.spread = lerp(0.1, 0.33, k) * (r.uniform(0, 2) * 2 - 1); }},
            {"styled",
             [](Shoot&, Tag& t, double k, cv::RNG& r) {
                 t.correction = 3;
                 t.logo = lerp(0.15, 0.35, k);
                 t.dotted = r.uniform(0, 3) > 0;
             }},
            {"odd print", [](Shoot&, Tag& t, double, cv::RNG& r) {
                 t.margin = 0;
                 t.inverted = r.uniform(0, 2) == 0;
                 t.mirrored = r.uniform(0, 2) == 0;
             }}};
}

} // namespace

Shoot Hardship::shoot(double severity, int seed) const
{
    cv::RNG random(seed * 104729 + 1);
    Shoot made{.tags = {{.text = randomText(random.uniform(4, 60), random),
                         .correction = random.uniform(0, 4),
                         .centre = {random.uniform(0.42, 0.58), random.uniform(0.46, 0.54)},
                         .pitch = random.uniform(3.5, 7.0),
                         .turn = random.uniform(0.0, 2 * std::numbers::pi),
                         .tilt = random.uniform(0.0, 0.45),
                         .tiltAxis = random.uniform(0.0, 2 * std::numbers::pi)}},
               .exposure = {.blur = random.uniform(0.5, 0.8), .noise = random.uniform(1.5, 4.0)}};
    apply(made, made.tags.front(), severity, random);
    return made;
}

std::vector<Hardship> hardships()
{
    std::vector<Hardship> all;
    for (const auto& some : {hardshipsOfLight(), hardshipsOfPlace(), hardshipsOfPrint()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace curio::test
