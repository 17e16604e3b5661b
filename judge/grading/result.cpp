#include "judge/grading/result.hpp"

#include "generators/suite.hpp"
#include "judge/support/text.hpp"

namespace lookback {

Result judge_error(std::string_view message) {
    return {.verdict = Verdict::JE, .message = printable(message)};
}

Result not_run(Verdict verdict, std::string_view message) {
    Result result{.verdict = verdict, .score = 0, .message = printable(message)};
    for (const Group& group : groups) {
        result.groups.push_back({std::string(group.name), verdict});
    }
    return result;
}

}  // namespace lookback
