#include "games/drive/config.h"

#include "common/text/text.h"
#include "games/courses.h"

namespace curio::games::drive {

namespace {

constexpr std::size_t maxPoints = 200;
constexpr double maxCoordinate = 400; // metres from (0, 0), either way
constexpr std::size_t minRoadSegments = 50;
constexpr std::size_t maxRoadSegments = 750;
constexpr double defaultHills = 20;

/// Rows of digits, from 0 for the lowest land to 9 for the highest. Short rows end in zeros.
HeightMap heightMapOf(const std::vector<std::string_view>& rows)
{
    const std::size_t width = std::ranges::max(rows, {}, &std::string_view::size).size();
    HeightMap map{{static_cast<int>(width), static_cast<int>(rows.size())}, {}};
    for (const std::string_view row : rows)
        for (std::size_t column = 0; column < width; ++column)
            map.heights.push_back(column < row.size() ? static_cast<float>(row[column] - '0') / 9 : 0);
    return map;
}

HeightMap heightMapOf(const Artwork& picture)
{
    HeightMap map{picture.size, {}};
    for (const std::uint32_t pixel : picture.pixels)
        map.heights.push_back(static_cast<float>((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) /
                              765);
    return map;
}

std::optional<HeightMap> readHeightMap(const Node& node, const Options& options)
{
    if (node.kind == Node::Kind::Text && node.text.find('.') != std::string::npos) {
        const ArtworkPtr picture = options.picture(node);
        return picture ? std::optional(heightMapOf(*picture)) : std::nullopt;
    }
    std::vector<std::string_view> rows;
    for (const Node& part : Form::oneOrMany(node))
        for (const std::string_view row : split(trimmed(part.text), '\n'))
            rows.push_back(trimmed(row));
    const auto isDigits = [](std::string_view row) {
        return !row.empty() && row.size() <= maxPoints &&
               row.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (!rows.empty() && rows.size() <= maxPoints && std::ranges::all_of(rows, isDigits))
        return heightMapOf(rows);
    options.form.error(node.place, "a height map is a picture file, or up to 200 rows of up to 200 digits; "
                                   "write 0 for low land and 9 for high");
    return std::nullopt;
}

/// An error message if the road cannot be driven.
std::optional<std::string> checkRoad(const std::vector<Pose>& road)
{
    const auto near = [](Vec2 at) {
        return " near [" + std::to_string(std::lround(at.x)) + ", " + std::to_string(std::lround(at.y)) + "]";
    };
    if (road.size() < minRoadSegments || road.size() > maxRoadSegments)
        return "a lap must be from 200 to 3,000 metres long; move the points apart, or together";
    for (std::size_t index = 0; index < road.size(); ++index) {
        const Pose& here = road[index];
        if (dot(here.heading, road[(index + 1) % road.size()].heading) < 0.87)
            return "the corner" + near(here.at) + " is too tight for the road; make it rounder";
        for (std::size_t other = index + 10; other < road.size() && other + 10 <= index + road.size();
             ++other)
            if (distance(here.at, road[other].at) < 2 * roadHalfWidth + 2)
                return "the road runs into itself" + near(here.at) + "; keep its parts 16 metres apart";
    }
    return std::nullopt;
}

std::optional<std::vector<Pose>> readRoad(const Node& list, Form& form)
{
    if (list.children.size() < 3 || list.children.size() > maxPoints) {
        form.error(list.place,
                   "a centre line needs from 3 to 200 points; write [[0, 0], [120, 0], [60, 100]]");
        return std::nullopt;
    }
    std::vector<Vec2> points;
    for (const Node& node : list.children) {
        const auto numbers = readNumbers(node, 2, "[across, down] in metres, such as [120, 40]", form);
        if (!numbers)
            return std::nullopt;
        const Vec2 point{(*numbers)[0], (*numbers)[1]};
        if (std::max(std::abs(point.x), std::abs(point.y)) > maxCoordinate) {
            form.error(node.place, "this point is too far out; keep each number from -400 to 400");
            return std::nullopt;
        }
        // The line closes by itself, but people repeat its first point.
        if (points.empty() ||
            (point != points.back() && (point != points.front() || &node != &list.children.back())))
            points.push_back(point);
    }
    std::vector<Pose> road = roadThrough(points);
    const auto error = checkRoad(road);
    if (error)
        form.error(list.place, *error);
    return error ? std::nullopt : std::optional(std::move(road));
}

std::optional<Circuit> readCircuit(const Node& node, const Options& options)
{
    Form& form = options.form;
    const std::size_t errorsBefore = form.errorCount();
    std::string name;
    std::optional<std::vector<Pose>> road;
    HeightMap map;
    double hills = defaultHills;
    form.fields(node, {{"name", [&](const Node& value) { keep(name, form.text(value)); }},
                       {"centre_line", [&](const Node& value) { road = readRoad(value, form); }},
                       {"height_map", [&](const Node& value) { keep(map, readHeightMap(value, options)); }},
                       {"hills", [&](const Node& value) { keep(hills, form.number(value, 0, 50)); }}});
    if (!road && form.errorCount() == errorsBefore)
        form.error(node.place, "this track has no \"centre_line\"; add its points");
    if (!road)
        return std::nullopt;
    return Circuit{name, std::make_shared<const Track>(std::move(*road), map, hills)};
}

} // namespace

std::vector<Circuit> standardCircuits()
{
    const std::vector<Vec2> meadow{{0, 0},    {70, 0},   {130, 8},   {165, 50}, {150, 100}, {100, 115},
                                   {58, 100}, {15, 110}, {-40, 120}, {-80, 90}, {-85, 40},  {-55, 5}};
    const std::vector<Vec2> ridge{{0, 0},     {80, -10},  {150, 0},   {190, 45}, {160, 90},
                                  {112, 97},  {88, 135},  {112, 180}, {85, 225}, {20, 225},
                                  {-15, 180}, {-12, 128}, {-55, 100}, {-95, 65}, {-65, 12}};
    const HeightMap downs =
        heightMapOf({"35689753", "22246442", "41135313", "62487524", "53233236", "75421358"});
    const HeightMap peaks = heightMapOf(
        {"57964689", "32112345", "21378535", "43699646", "64577657", "75698679", "86456789", "97545899"});
    return {{"meadow", std::make_shared<const Track>(roadThrough(meadow), downs, 22)},
            {"ridge", std::make_shared<const Track>(roadThrough(ridge), peaks, 38)}};
}

Config readConfig(const Options& options)
{
    Config config{.circuits = standardCircuits()};
    const auto read = [&options](const Node& node) { return readCircuit(node, options); };
    options.read(
        {{"laps", [&](const Node& node) { keep(config.laps, options.form.wholeNumber(node, 1, 5)); }},
         {"tracks",
          [&](const Node& list) { addCourses<Circuit>(list, config.circuits, options.form, read); }}});
    return config;
}

} // namespace curio::games::drive
