// For games that offer a choice of lots or tracks, to which owners can add their own.
#pragma once

#include "common/form/suggestion.h"
#include "games/game.h"

namespace curio::games {

/// As many as the chooser can show legibly.
constexpr std::size_t maxCourses = 12;

/// A list of numbers, as in `[12, 3.5]`.
std::optional<std::vector<double>> readNumbers(const Node& node, std::size_t count, std::string_view example,
                                               Form& form);

/// Adds each valid course of a list. A course has a `name`, which is also its board's.
template <typename Course>
void addCourses(const Node& list, std::vector<Course>& courses, Form& form,
                const std::function<std::optional<Course>(const Node&)>& read)
{
    for (const Node& node : Form::oneOrMany(list)) {
        if (courses.size() == maxCourses)
            return form.error(node.place, "a game can offer at most 12, its own included; remove some");
        const std::size_t errorsBefore = form.errorCount();
        std::optional<Course> course = read(node);
        if (!course || form.errorCount() != errorsBefore)
            continue;
        if (course->name.empty())
            form.error(node.place, "this has no name; add \"name:\" and what visitors should call it");
        else if (std::ranges::count(courses, course->name, &Course::name) > 0)
            form.error(node.place, "the name " + inQuotes(course->name) + " is already used; choose another");
        else
            courses.push_back(std::move(*course));
    }
}

} // namespace curio::games
