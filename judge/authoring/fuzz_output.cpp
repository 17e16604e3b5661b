#include "judge/authoring/fuzz_output.hpp"

#include <fmt/core.h>

#include "judge/grading/json.hpp"
#include "judge/report/trial_text.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// A line for each size and argument, and one for the error.
std::string render_coverage(const Signature& signature, const Coverage& coverage) {
    std::string text;
    for (std::size_t place = 0; place < coverage.sizes.size(); ++place) {
        const std::set<std::size_t>& values = coverage.sizes[place];
        if (!values.empty() && signature.sizes[place].has_own_name()) {
            text += fmt::format("  {}: {} {} from {} to {}\n", signature.sizes[place].name,
                                values.size(), values.size() == 1 ? "value" : "values",
                                *values.begin(), *values.rbegin());
        }
    }
    for (std::size_t place = 0; place < coverage.scales.size(); ++place) {
        if (const auto& scale = coverage.scales[place]) {
            text += fmt::format("  {}: scales from {:.3g} to {:.6g}\n",
                                signature.arguments[place].name, scale->low, scale->high);
        }
    }
    return text + fmt::format("The worst error was at most {:.3g}% of what is allowed.\n",
                              100 * coverage.worst_error);
}

std::string describe_outcome(const Exercise& exercise, const FuzzReport& report,
                             const Called& called) {
    if (report.verdict == Verdict::AC) {
        return fmt::format(
            "No failure in {} cases ({:.2f} s).{}\n{}", report.cases, report.seconds,
            report.left_out == 0
                ? ""
                : fmt::format(" {} of them were left out as illegal or unstable.", report.left_out),
            render_coverage(exercise.signature, report.coverage));
    }
    if (!report.counterexample) {
        return fmt::format("{}\n\n{}\n", title_of(report.verdict), trimmed(report.message));
    }
    return fmt::format("{} on case {} ({:.2f} s). The smallest failing case found:\n\n{}\n",
                       title_of(report.verdict), report.cases, report.seconds,
                       render_trial(exercise, *report.counterexample, called));
}

Json coverage_json(const Signature& signature, const Coverage& coverage) {
    Json json{{"sizes", Json::object()},
              {"scales", Json::object()},
              {"worst_error", coverage.worst_error}};
    for (std::size_t place = 0; place < coverage.sizes.size(); ++place) {
        if (const auto& values = coverage.sizes[place]; !values.empty()) {
            json["sizes"][signature.sizes[place].name] = {
                {"count", values.size()}, {"range", {*values.begin(), *values.rbegin()}}};
        }
    }
    for (std::size_t place = 0; place < coverage.scales.size(); ++place) {
        if (const auto& scale = coverage.scales[place]) {
            json["scales"][signature.arguments[place].name] = {scale->low, scale->high};
        }
    }
    return json;
}

}  // namespace

std::string render_report(const Exercise& exercise, const FuzzReport& report, const Called& called,
                          std::string_view replay) {
    std::string text = describe_outcome(exercise, report, called);
    for (const Law& law : report.broken_laws) {
        text += fmt::format("Broken law: {}.\n", law.statement);
    }
    if (report.diagnosis) {
        text += fmt::format("Diagnosis ({}): {}\nHint: {}\n", report.diagnosis->id,
                            report.diagnosis->explanation, report.diagnosis->hint);
    }
    for (const Clue& clue : report.clues) {
        text += fmt::format("Clue: {}\n", clue.text);
    }
    for (const std::string& note : report.notes) {
        text += fmt::format("Note: {}\n", trimmed(note));
    }
    return printable(report.cases == 0 ? text : text + fmt::format("Replay: {}\n", replay));
}

std::string fuzz_json(const Signature& signature, const FuzzReport& report, const std::string& seed,
                      const std::string& replay) {
    Json json{{"verdict", to_string(report.verdict)},
              {"cases", report.cases},
              {"seconds", report.seconds},
              {"seed", seed},
              {"diagnosis", nullptr},
              {"counterexample", nullptr},
              {"message", report.message},
              {"clues", Json::array()},
              {"laws", Json::array()},
              {"earlier_calls", Json::array()},
              {"replay", replay},
              {"notes", report.notes},
              {"left_out", report.left_out}};
    if (report.verdict == Verdict::AC) {
        json["coverage"] = coverage_json(signature, report.coverage);
    }
    if (report.diagnosis) {
        json["diagnosis"] = report.diagnosis->id;
        json["explanation"] = report.diagnosis->explanation;
        json["hint"] = report.diagnosis->hint;
    }
    if (report.counterexample) {
        json["counterexample"] = *report.counterexample;
        json["earlier_calls"] = report.earlier_calls;
    }
    for (const auto& [kind, text] : report.clues) {
        json["clues"].push_back({{"kind", kind}, {"text", text}});
    }
    for (const Law& law : report.broken_laws) {
        json["laws"].push_back(law.id);
    }
    return to_text(json) + '\n';
}

}  // namespace lookback
