#include "games/parking/lot.h"

#include "games/courses.h"

namespace curio::games::parking {

namespace {

/// Half of the separating axis test: whether all of `other` lies beyond one side of `one`.
bool separates(const OrientedBox& one, const OrientedBox& other)
{
    const std::array<Vec2, 4> corners = other.corners();
    return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double side) {
        return std::ranges::all_of(
                   corners, [&](Vec2 at) { return side * one.middle.forwardOffset(at) > one.length / 2; }) ||
               std::ranges::all_of(
                   corners, [&](Vec2 at) { return side * one.middle.rightOffset(at) > one.width / 2; });
    });
}

constexpr double defaultBayLength = 5.4;
constexpr double defaultBayWidth = 3.1;
constexpr std::size_t maxCars = 40;

Pose poseAt(double x, double y, double degrees)
{
    return {{x, y}, vehicle::rotated({0, -1}, degrees * vehicle::radiansPerDegree)};
}

/// A row of parked cars, with the bay in place of one of them.
Lot rowOfCars(std::string name, Pose start, OrientedBox bay, double spacing, int before, int after)
{
    Lot lot{std::move(name), start, bay};
    for (int slot = -before; slot <= after; ++slot)
        if (slot != 0)
            lot.cars.push_back({{bay.middle.at + Vec2{spacing * slot, 0}, bay.middle.heading}});
    return lot;
}

std::optional<Pose> readPose(const Node& node, Form& form)
{
    const auto numbers = readNumbers(node, 3, "[across, down, degrees], such as [14, 3, 90]", form);
    if (!numbers)
        return std::nullopt;
    const Pose pose = poseAt((*numbers)[0], (*numbers)[1], (*numbers)[2]);
    if (gapToKerb({pose}).width > 0)
        return pose;
    form.error(node.place,
               "a car here would stick out of the lot, which is 28 metres across and 13 down; move it in");
    return std::nullopt;
}

std::optional<Lot> readLot(const Node& node, Form& form)
{
    const std::size_t errorsBefore = form.errorCount();
    Lot lot{.bay = {{}, defaultBayLength, defaultBayWidth}};
    std::optional<Pose> start;
    std::optional<Pose> bay;
    std::vector<Place> carPlaces;
    const auto readCars = [&](const Node& list) {
        const bool single = !list.children.empty() && list.children.front().kind == Node::Kind::Text;
        if (list.children.size() > maxCars)
            return form.error(list.place, "there are too many cars; use at most 40");
        for (const Node& car : single ? std::span(&list, 1) : Form::oneOrMany(list))
            if (const auto pose = readPose(car, form)) {
                lot.cars.push_back({*pose});
                carPlaces.push_back(car.place);
            }
    };
    form.fields(
        node, {{"name", [&](const Node& value) { keep(lot.name, form.text(value)); }},
               {"start", [&](const Node& value) { start = readPose(value, form); }},
               {"bay", [&](const Node& value) { bay = readPose(value, form); }},
               {"bay_length", [&](const Node& value) { keep(lot.bay.length, form.number(value, 4.6, 12)); }},
               {"bay_width", [&](const Node& value) { keep(lot.bay.width, form.number(value, 2.2, 6)); }},
               {"cars", readCars}});
    if ((!start || !bay) && form.errorCount() == errorsBefore)
        form.error(node.place, "a lot needs both \"start\" and \"bay\"; add the one that is missing");
    if (!start || !bay)
        return std::nullopt;

    lot.start = *start;
    lot.bay.middle = *bay;
    if (lot.bay.contains(start->at, 1))
        form.error(node.place, "this lot starts in its bay; move \"start\" further away");
    for (std::size_t index = 0; index < lot.cars.size(); ++index)
        for (const auto& [pose, what] : {std::pair{*start, "the start"}, {*bay, "the bay"}})
            if (gapBetween(lot.cars[index], {pose}).width == 0)
                form.error(carPlaces[index],
                           std::string("this car blocks ") + what + "; move one of the two");
    return lot;
}

} // namespace

std::array<Vec2, 4> OrientedBox::corners() const
{
    return {middle.toWorld(length / 2, -width / 2), middle.toWorld(length / 2, width / 2),
            middle.toWorld(-length / 2, width / 2), middle.toWorld(-length / 2, -width / 2)};
}

Vec2 OrientedBox::nearestTo(Vec2 point) const
{
    return middle.toWorld(std::clamp(middle.forwardOffset(point), -length / 2, length / 2),
                          std::clamp(middle.rightOffset(point), -width / 2, width / 2));
}

bool OrientedBox::contains(Vec2 point, double margin) const
{
    return std::abs(middle.forwardOffset(point)) <= length / 2 + margin &&
           std::abs(middle.rightOffset(point)) <= width / 2 + margin;
}

Gap gapBetween(const OrientedBox& one, const OrientedBox& other)
{
    Gap gap{lotSize.x + lotSize.y, {}};
    for (const auto& [from, to] : {std::pair{&one, &other}, {&other, &one}})
        for (const Vec2 corner : from->corners())
            if (const double width = distance(corner, to->nearestTo(corner)); width < gap.width)
                gap = {width, corner};
    if (!separates(one, other) && !separates(other, one))
        gap.width = 0;
    return gap;
}

Gap gapToKerb(const OrientedBox& box)
{
    Gap gap{lotSize.x, {}};
    for (const Vec2 corner : box.corners())
        if (const double width = std::min({corner.x, corner.y, lotSize.x - corner.x, lotSize.y - corner.y});
            width < gap.width)
            gap = {width, corner};
    gap.width = std::max(0.0, gap.width);
    return gap;
}

std::vector<Lot> standardLots()
{
    Lot parallel =
        rowOfCars("parallel_lot", poseAt(3.2, 7.6, 90), {poseAt(14, 11.3, 90), 7.6, 2.9}, 6.2, 1, 1);
    for (const double x : {3.0, 8.6, 14.4, 19.8, 25.2})
        parallel.cars.push_back({poseAt(x, 1.4, 270)});
    return {rowOfCars("bay_lot", poseAt(3.4, 10.6, 90),
                      {poseAt(17.4, 3.1, 0), defaultBayLength, defaultBayWidth}, defaultBayWidth, 5, 3),
            parallel,
            rowOfCars("angled_lot", poseAt(24.4, 2.4, 270), {poseAt(10, 9.6, 145), defaultBayLength, 2.8},
                      3.42, 2, 4)};
}

std::vector<Lot> readLots(const Options& options)
{
    std::vector<Lot> lots = standardLots();
    const auto read = [&options](const Node& node) { return readLot(node, options.form); };
    options.read({{"lots", [&](const Node& list) { addCourses<Lot>(list, lots, options.form, read); }}});
    return lots;
}

} // namespace curio::games::parking
