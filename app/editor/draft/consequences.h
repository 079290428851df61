#pragma once

#include "common/form/node.h"

namespace curio::editor {

/// Makes the rest of a map agree with what a form has changed in it:
/// - hunts and quizzes follow a renamed code;
/// - a language that goes takes its texts and cards with it;
/// - text in no named language stays the old first language's, if another is put before that.
/// Throws std::runtime_error if a code is renamed to one that is taken.
void addConsequences(const Node& before, Node& map);

} // namespace curio::editor
