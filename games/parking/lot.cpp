#include "games/parking/lot.h"

#include "games/courses.h"

namespace curio::games::parking {

namespace {

constexpr double usualBayLength = 5.4;
constexpr double usualBayWidth = 3.1;
constexpr std::size_t maxCars = 40;

Pose poseAt(double x, double y, double degrees)
{
    return {{x, y}, driving::turned({0, -1}, degrees * driving::radiansPerDegree)};
}

/// A row of parked cars, with the bay in place of one of them.
Lot rowOfCars(std::string name, Pose start, Patch bay, double pitch, int before, int after)
{
    Lot lot{std::move(name), start, bay};
    for (int place = -before; place <= after; ++place)
        if (place != 0)
            lot.cars.push_back({{bay.middle.at + Metres{pitch * place, 0}, bay.middle.heading}});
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
    Lot lot{.bay = {{}, usualBayLength, usualBayWidth}};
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
    if (lot.bay.holds(start->at, 1))
        form.error(node.place, "this lot starts in its bay; move \"start\" further away");
    for (std::size_t index = 0; index < lot.cars.size(); ++index)
        for (const auto& [pose, what] : {std::pair{*start, "the start"}, {*bay, "the bay"}})
            if (gapBetween(lot.cars[index], {pose}).width == 0)
                form.error(carPlaces[index],
                           std::string("this car blocks ") + what + "; move one of the two");
    return lot;
}

} // namespace

std::vector<Lot> standardLots()
{
    Lot parallel =
        rowOfCars("parallel_lot", poseAt(3.2, 7.6, 90), {poseAt(14, 11.3, 90), 7.6, 2.9}, 6.2, 1, 1);
    for (const double x : {3.0, 8.6, 14.4, 19.8, 25.2})
        parallel.cars.push_back({poseAt(x, 1.4, 270)});
    return {rowOfCars("bay_lot", poseAt(3.4, 10.6, 90), {poseAt(17.4, 3.1, 0), usualBayLength, usualBayWidth},
                      usualBayWidth, 5, 3),
            parallel,
            rowOfCars("angled_lot", poseAt(24.4, 2.4, 270), {poseAt(10, 9.6, 145), usualBayLength, 2.8}, 3.42,
                      2, 4)};
}

std::vector<Lot> readLots(const Options& options)
{
    std::vector<Lot> lots = standardLots();
    const auto read = [&options](const Node& node) { return readLot(node, options.form); };
    options.read({{"lots", [&](const Node& list) { addCourses<Lot>(list, lots, options.form, read); }}});
    return lots;
}

} // namespace curio::games::parking
