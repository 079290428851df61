#include "activities/quiz/quiz.h"
#include "common/form/suggestion.h"
#include "ui/easing.h"

#include <algorithm>

namespace curio::activities::quiz {

namespace {

constexpr int maxLength = 50;

std::optional<Question> readQuestion(const Entry& entry, const Node& node)
{
    const std::size_t errorsBefore = entry.form.errorCount();
    Question question;
    const auto readAnswers = [&](const Node& answers) {
        for (const Node& answer : Form::oneOrMany(answers))
            if (const auto code = entry.itemCode(answer))
                question.answers.push_back(*code);
    };
    entry.form.fields(node, {{"ask", [&](const Node& value) { question.ask = entry.clue(value); }},
                             {"answer", readAnswers},
                             {"hint", [&](const Node& value) { question.hint = entry.clue(value); }}});
    if (question.answers.empty() && entry.form.errorCount() == errorsBefore)
        entry.form.error(node.place, "this question has no answer; add \"answer:\" and an item's code");
    return question.answers.empty() ? std::nullopt : std::optional(std::move(question));
}

/// One for each item that can be asked for. Items with the same label answer for each other.
std::vector<Question> questionsAbout(std::span<const Item> items)
{
    std::vector<Question> questions;
    std::map<std::string, std::size_t> places;
    for (const Item& item : items) {
        if (item.label.empty() && !item.hasPicture)
            continue;
        if (const auto [place, isNew] = places.emplace(item.label, questions.size());
            isNew || item.label.empty())
            questions.push_back({.answers = {item.code}});
        else
            questions[place->second].answers.push_back(item.code);
    }
    return questions;
}

Starter readQuiz(const Entry& entry)
{
    auto rules = std::make_shared<Rules>();
    bool hasOwnQuestions = false;
    const auto readQuestions = [&](const Node& list) {
        for (const Node& node : Form::oneOrMany(list)) {
            hasOwnQuestions = true;
            if (std::optional<Question> question = readQuestion(entry, node))
                rules->questions.push_back(std::move(*question));
        }
    };
    entry.fields({{"questions", readQuestions}, {"length", [&](const Node& node) {
                                                     keep(rules->length,
                                                          entry.form.wholeNumber(node, 1, maxLength));
                                                 }}});
    if (!hasOwnQuestions)
        rules->questions = questionsAbout(entry.items);
    if (rules->questions.empty() && !hasOwnQuestions)
        entry.form.error(
            entry.node.keyPlace,
            "the quiz " + inQuotes(entry.node.key) +
                " has no questions, and no item has a label or a picture to make one from; add either");
    return rules->questions.empty() ? Starter()
                                    : [rules](const Start& given) { return start(*rules, given); };
}

/// A question mark in a ring.
void drawQuestionMark(ui::DrawList& list, ui::Rect area, Colour colour)
{
    constexpr int steps = 24;
    const double unit = std::min(area.width, area.height);
    std::vector<Point> hook;
    for (int step = 0; step <= steps; ++step)
        hook.push_back(area.centre() +
                       (Point{0, -0.09} + ui::heading(-0.22 + 0.62 * step / steps) * 0.11) * unit);
    hook.insert(hook.end(),
                {area.centre() + Point{0.005, 0.045} * unit, area.centre() + Point{0, 0.08} * unit});
    list.add(ui::Ring{area.centre(), 0.36 * unit, 0.06 * unit, colour});
    list.add(ui::Line{hook, 0.07 * unit, colour});
    list.add(ui::Disc{area.centre() + Point{0, 0.195} * unit, 0.045 * unit, colour});
}

} // namespace

ActivityKind kind()
{
    return {.name = "quiz",
            .mapKey = "quizzes",
            .keepsScores = true,
            .phrases = {{"quiz", "Quiz"},
                        {"quiz_right", "That's right!"},
                        {"quiz_wrong", "Good try! That one is:"},
                        {"quiz_hint", "Here is a hint"},
                        {"quiz_answer", "This is the one:"},
                        {"quiz_done", "Well done!"}},
            .read = readQuiz,
            .drawEmblem = drawQuestionMark};
}

} // namespace curio::activities::quiz
