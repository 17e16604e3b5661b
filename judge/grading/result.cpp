#include "judge/grading/result.hpp"

#include "judge/support/text.hpp"

namespace lookback {

Result judge_error(std::string_view message) {
    return {.verdict = Verdict::JE, .message = printable(message)};
}

Result not_run(Verdict verdict, std::string_view message, const Groups& groups) {
    Result result{.verdict = verdict, .score = 0, .message = printable(message)};
    for (const Group& group : groups) {
        result.groups.push_back({std::string(group.name), verdict, group.points});
    }
    return result;
}

Result for_student(Result result) {
    result.cpu_seconds = result.public_cpu_seconds;
    result.memory_bytes = result.public_memory_bytes;
    return result;
}

}  // namespace lookback
