#include "judge/grading/result.hpp"

#include <algorithm>
#include <cmath>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

// The work is loaded once, so what every part says about that is said once.
void hoist_shared_texts(Result& whole) {
    const auto in_all = [&](const auto& test) {
        return std::ranges::all_of(whole.parts, test, &PartResult::result);
    };
    for (const std::string& note : whole.parts.front().result.notes) {
        if (in_all([&](const Result& part) { return std::ranges::count(part.notes, note) > 0; })) {
            whole.notes.push_back(note);
        }
    }
    for (PartResult& part : whole.parts) {
        for (const std::string& note : whole.notes) {
            std::erase(part.result.notes, note);
        }
        whole.printed = whole.printed.empty() ? part.result.printed : whole.printed;
        if (part.result.printed == whole.printed) {
            part.result.printed.clear();
        }
    }
}

void take_verdict(Result& whole) {
    const auto verdict_of = [](const PartResult& part) { return part.result.verdict; };
    auto failed = std::ranges::find(whole.parts, Verdict::JE, verdict_of);
    if (failed == whole.parts.end()) {
        failed = std::ranges::find_if(
            whole.parts, [](Verdict verdict) { return verdict != Verdict::AC; }, verdict_of);
    }
    if (failed != whole.parts.end()) {
        const std::string& message = failed->result.message;
        const bool is_shared =
            whole.parts.size() > 1 && std::ranges::all_of(whole.parts, [&](const PartResult& part) {
                return part.result.message == message;
            });
        whole.verdict = failed->result.verdict;
        whole.message = is_shared ? message : failed->name + ": " + message;
    }
}

}  // namespace

Result combine_parts(std::vector<PartResult> parts) {
    Result whole{.verdict = Verdict::AC, .parts = std::move(parts)};
    double weights = 0;
    double points = 0;
    bool is_scored = true;
    for (const auto& [name, weight, part] : whole.parts) {
        weights += weight;
        points += weight * part.score.value_or(0);
        is_scored = is_scored && part.score;
        whole.form = whole.form ? whole.form : part.form;
        whole.forbidden = whole.forbidden.empty() ? part.forbidden : whole.forbidden;
        whole.cpu_seconds = std::max(whole.cpu_seconds, part.cpu_seconds);
        whole.memory_bytes = std::max(whole.memory_bytes, part.memory_bytes);
        whole.public_cpu_seconds = std::max(whole.public_cpu_seconds, part.public_cpu_seconds);
        whole.public_memory_bytes = std::max(whole.public_memory_bytes, part.public_memory_bytes);
    }
    if (is_scored && weights > 0) {
        whole.score = std::round(100 * points / weights) / 100;
    }
    take_verdict(whole);
    hoist_shared_texts(whole);
    return whole;
}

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
    for (PartResult& part : result.parts) {
        part.result = for_student(std::move(part.result));
    }
    return result;
}

}  // namespace lookback
