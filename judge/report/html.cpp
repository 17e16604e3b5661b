#include "judge/report/html.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <kainjow/mustache.hpp>
#include <numeric>

#include "judge/fuzzing/trial_text.hpp"
#include "judge/report/summary.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/text.hpp"

namespace lookback {

const EmbeddedFiles& report_files();

namespace {

using View = kainjow::mustache::data;
using Template = kainjow::mustache::mustache;

constexpr std::size_t most_shown_source = 64 << 10;
constexpr std::size_t most_shown_helpers = 8;
constexpr std::size_t most_shown_weights = 12;
constexpr std::size_t most_shown_mistakes = 5;

std::string asset(std::string_view name) {
    return std::string(report_files().at(name));
}

// An empty text is false, so that a template can leave out what surrounds it.
View view_of(std::initializer_list<std::pair<const char*, std::string_view>> texts) {
    View view;
    for (const auto& [name, text] : texts) {
        view.set(name, text.empty() ? View(false) : View(printable(text)));
    }
    return view;
}

View list_of(const auto& items, const auto& make_view) {
    View list(View::type::list);
    for (const auto& item : items) {
        list.push_back(make_view(item));
    }
    return list;
}

std::string percent(double fraction) {
    return fmt::format("{:.1f}", std::isnan(fraction) ? 0 : 100 * std::clamp(fraction, 0.0, 1.0));
}

std::string share(std::size_t part, std::size_t whole) {
    return percent(static_cast<double>(part) /
                   static_cast<double>(std::max<std::size_t>(whole, 1)));
}

std::string weight_text(double weight) {
    return std::isnan(weight) ? "NaN" : fmt::format("{:.8g}", weight);
}

View counterexample_view(const Exercise& exercise, const Trial& trial, Language language,
                         Form form) {
    const auto weight = [](const Numbers& weights, std::size_t key) {
        return key < weights.size() ? std::span(weights).subspan(key, 1)
                                    : std::span<const double>();
    };
    const auto wrong = [&](std::size_t key) { return is_wrong_at(exercise.tolerance, trial, key); };
    std::vector<std::size_t> keys(std::max(trial.expected.numbers.size(), trial.got.size()));
    std::iota(keys.begin(), keys.end(), 0);
    const std::size_t hidden = keys.size() - std::min(keys.size(), most_shown_weights);
    std::stable_partition(keys.begin(), keys.end(), wrong);
    keys.resize(keys.size() - hidden);
    std::ranges::sort(keys);

    View view =
        view_of({{"call", abridged(format_call(exercise, trial.input, language, form), 2000)},
                 {"problem", trial.message},
                 {"printed", trial.printed},
                 {"more", hidden > 0 ? std::to_string(hidden) : ""}});
    view.set("weights", list_of(keys, [&](std::size_t key) {
                 View row = view_of({{"key", std::to_string(key + 1)}});
                 for (const auto& [name, one] :
                      {std::pair("expected", weight(trial.expected.numbers, key)),
                       std::pair("got", weight(trial.got, key))}) {
                     row.set(name, view_of({{"value", one.empty() ? "none" : weight_text(one[0])},
                                            {"width", percent(one.empty() ? 0 : one[0])}}));
                 }
                 row.set("wrong", View(wrong(key)));
                 return row;
             }));
    return view;
}

View files_view(const Source& source) {
    std::vector<const SourceFile*> files{&source.main};
    for (std::size_t index = 0; index < std::min(source.helpers.size(), most_shown_helpers);
         ++index) {
        files.push_back(&source.helpers[index]);
    }
    return list_of(files, [&](const SourceFile* file) {
        const bool binary = source.language == Language::executable;
        return view_of(
            {{"name", file->name},
             {"code", binary ? "(an executable)" : abridged(file->contents, most_shown_source)},
             {"open", file == &source.main ? "open" : ""}});
    });
}

View student_view(const Exercise& exercise, const Graded& graded) {
    const auto& [submission, result] = graded;
    const Diagnosis diagnosis = result.diagnosis.value_or(Diagnosis());
    View view = view_of({{"student", submission.student},
                         {"id", submission.student_id.value_or("")},
                         {"file", submission.file},
                         {"late", submission.late ? "late" : ""},
                         {"language", language_text(submission)},
                         {"verdict", to_string(result.verdict)},
                         {"verdict_title", title_of(result.verdict)},
                         {"score", score_text(result)},
                         {"time", time_text(result)},
                         {"memory", memory_text(result)},
                         {"message", trimmed(result.message)},
                         {"mistake", diagnosis.id},
                         {"explanation", diagnosis.explanation},
                         {"hint", diagnosis.hint}});
    // A traceback or a compiler's message keeps its columns.
    view.set("listing", View(contains(trimmed(result.message), "\n")));
    view.set("groups", list_of(result.groups, [](const GroupResult& group) {
                 const int points = group.points;
                 const int won = group.verdict == Verdict::AC ? points : 0;
                 return view_of({{"name", group.name},
                                 {"verdict", to_string(group.verdict)},
                                 {"points", points > 0 ? fmt::format("{}/{}", won, points) : ""}});
             }));
    if (const auto* source = std::get_if<Source>(&submission.work)) {
        view.set("files", files_view(*source));
        if (const auto trial = shown_counterexample(result)) {
            view.set("counterexample", counterexample_view(exercise, *trial, source->language,
                                                           result.form.value_or(Form::function)));
        }
    }
    return view;
}

View distribution_view(const std::vector<int>& scores) {
    std::array<std::size_t, 11> counts{};
    for (const int score : scores) {
        ++counts.at(static_cast<std::size_t>(std::clamp(score / 10, 0, 10)));
    }
    return list_of(counts, [&](const std::size_t& count) {
        return view_of({{"score", std::to_string(10 * (&count - counts.data()))},
                        {"count", count > 0 ? std::to_string(count) : ""},
                        {"height", share(count, std::ranges::max(counts))}});
    });
}

View class_view(std::span<const Graded> grades) {
    ClassSummary summary(grades);
    const std::size_t unscored = grades.size() - summary.scores.size();
    const bool scored = !summary.scores.empty();
    View view = view_of({{"total", std::to_string(grades.size())},
                         {"accepted", std::to_string(summary.accepted)},
                         {"unscored", unscored > 0 ? std::to_string(unscored) : ""},
                         {"mean", scored ? fmt::format("{:.1f}", summary.mean()) : "–"},
                         {"median", scored ? fmt::format("{}", summary.median()) : "–"}});
    view.set("distribution", distribution_view(summary.scores));
    summary.mistakes.resize(std::min(summary.mistakes.size(), most_shown_mistakes));
    view.set("mistakes", list_of(summary.mistakes, [&](const auto& mistake) {
                 return view_of({{"mistake", mistake.diagnosis.id},
                                 {"explanation", mistake.diagnosis.explanation},
                                 {"count", std::to_string(mistake.count)},
                                 {"width", share(mistake.count, summary.mistakes.front().count)}});
             }));
    return view;
}

// `body` and `script` are the only markup: all else that a template shows is escaped.
std::string page_around(const Exercise& exercise, std::string_view subject, const std::string& body,
                        const std::string& script) {
    View view = view_of({{"subject", subject},
                         {"exercise", exercise.title},
                         {"nonce", script.empty() ? "" : digest({body, script})}});
    view.set("style", asset("report.css"));
    view.set("script", script);
    view.set("body", body);
    return Template(asset("page.html")).render(view);
}

}  // namespace

std::string class_report(const Exercise& exercise, std::span<const Graded> grades) {
    Template row(asset("row.html"));
    Template details(asset("details.html"));
    std::string rows;
    for (const Graded& graded : grades) {
        View student = student_view(exercise, graded);
        student.set("details", details.render(student));
        rows += row.render(student);
    }
    View view = class_view(grades);
    view.set("rows", rows);
    return page_around(exercise, "Class report", Template(asset("class.html")).render(view),
                       asset("report.js"));
}

std::string feedback_page(const Exercise& exercise, const Graded& graded) {
    View student = student_view(exercise, graded);
    student.set("details", Template(asset("details.html")).render(student));
    return page_around(exercise, "Feedback for " + graded.submission.student,
                       Template(asset("feedback.html")).render(student), "");
}

}  // namespace lookback
