#include "activities/catalogue.h"

#include "activities/hunt/hunt.h"
#include "activities/quiz/quiz.h"

namespace curio::activities {

std::vector<ActivityKind> catalogue()
{
    return {
        hunt::kind(),
        quiz::kind(),
    };
}

} // namespace curio::activities
