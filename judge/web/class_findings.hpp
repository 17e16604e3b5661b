#pragma once

#include <span>

#include "judge/classroom/class_figures.hpp"
#include "judge/grading/json.hpp"
#include "judge/standings/class_standings.hpp"

namespace lookback::web {

// What the teacher's view says of the class as a whole: `review`, `mistakes`, `same_answers`,
// `forbidden` and `parts`. It reads into `all` the sources that it needs.
Json describe_findings(Store& store, const Exercise& exercise, std::span<const Person> students,
                       ClassStandings& all, const ClassFigures& figures);

}  // namespace lookback::web
