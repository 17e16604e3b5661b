#include "judge/report/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "judge/report/summary.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t widest_cell = 32;

enum class Paint { none = 0, bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

struct TableCell {
    std::string text;
    Paint paint = Paint::none;
    bool on_right = false;
};

using TableRow = std::vector<TableCell>;

bool is_capable_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string painted(const std::string& text, Paint paint, bool colour) {
    return colour && paint != Paint::none && !text.empty()
               ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(paint), text)
               : text;
}

Paint paint_of(Verdict verdict) {
    return verdict == Verdict::AC                             ? Paint::green
           : verdict == Verdict::JE || verdict == Verdict::NS ? Paint::yellow
                                                              : Paint::red;
}

// Makes `text` one printable line of at most `widest_cell` columns, and gives its width.
std::size_t fit(std::string& text) {
    text = one_line(text);
    std::size_t width = 0;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                             std::ssize(text) - static_cast<long>(at), &code);
        const auto columns = static_cast<std::size_t>(utf8proc_charwidth(code));
        if (width + columns >= widest_cell) {
            text.replace(at, text.npos, "…");
            return width + 1;
        }
        width += columns;
        at += static_cast<std::size_t>(length);
    }
    return width;
}

// The first row is the header. A column with nothing below its heading is left out.
std::string aligned(std::vector<TableRow> rows, bool colour) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::vector<std::size_t> widths;
        widths.reserve(rows.size());
        for (TableRow& row : rows) {
            widths.push_back(fit(row[column].text));
        }
        if (std::all_of(widths.begin() + 1, widths.end(), std::logical_not())) {
            continue;
        }
        const std::size_t widest = std::ranges::max(widths);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const TableCell& cell = rows[index][column];
            const std::string text =
                painted(cell.text, index == 0 ? Paint::bold : cell.paint, colour);
            const std::string gap(widest - widths[index], ' ');
            lines[index] += (rows.back()[column].on_right ? gap + text : text + gap) + "  ";
        }
    }
    std::string table;
    for (const std::string& line : lines) {
        table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return table;
}

std::string grade_table(std::span<const Graded> grades, bool colour) {
    std::vector<TableRow> rows{
        {{"student"}, {"id"}, {"late"}, {"language"}, {"verdict"}, {"score"}}};
    for (const Group& group : default_groups) {
        rows.front().push_back({std::string(group.name.substr(0, group.name.find('-')))});
    }
    rows.front().insert(rows.front().end(), {{"time"}, {"memory"}, {"mistake"}});
    for (const auto& [submission, result] : grades) {
        TableRow row{{submission.student},
                     {submission.student_id.value_or("")},
                     {submission.late ? "late" : "", Paint::yellow},
                     {language_text(submission)},
                     {std::string(to_string(result.verdict)), paint_of(result.verdict)},
                     {result.score ? score_text(result) : "-", Paint::bold, true}};
        for (const Group& group : default_groups) {
            const auto verdict = group_verdict(result, group.name);
            row.push_back(verdict ? TableCell{std::string(to_string(*verdict)), paint_of(*verdict)}
                                  : TableCell());
        }
        row.push_back({time_text(result), Paint::faint, true});
        row.push_back({memory_text(result), Paint::faint, true});
        row.push_back({result.diagnosis ? result.diagnosis->id : ""});
        rows.push_back(std::move(row));
    }
    return aligned(std::move(rows), colour);
}

// Indented, so that no line that a student wrote can pass for one of the judge's.
std::string failure_details(const Exercise& exercise, const Graded& graded, bool colour) {
    const auto& [submission, result] = graded;
    std::string text = fmt::format(
        "{} ({}): {}\n", painted(one_line(submission.student), Paint::bold, colour),
        one_line(submission.file),
        painted(std::string(title_of(result.verdict)), paint_of(result.verdict), colour));
    const std::string explanation = explanation_text(exercise, graded);
    for (const std::string_view line : lines_of(explanation)) {
        text += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
    }
    return text + '\n';
}

}  // namespace

bool wants_colour(int descriptor) {
    const char* refused = std::getenv("NO_COLOR");
    return is_capable_terminal(descriptor) && (refused == nullptr || *refused == '\0');
}

std::string grades_text(const Exercise& exercise, std::span<const Graded> grades, bool colour) {
    std::string text;
    for (const Graded& graded : grades) {
        text +=
            graded.result.verdict == Verdict::AC ? "" : failure_details(exercise, graded, colour);
    }
    text += grade_table(grades, colour);
    const ClassSummary summary(grades);
    if (grades.size() > 1) {
        text += fmt::format("\n{} of {} accepted.", summary.accepted, grades.size());
        if (!summary.scores.empty()) {
            text += fmt::format(" Mean score {:.1f}, median {}.", summary.mean(), summary.median());
        }
        if (const std::size_t unscored = grades.size() - summary.scores.size(); unscored > 0) {
            text += fmt::format(" {} without a score: see above.", unscored);
        }
        text += '\n';
    }
    return text;
}

ProgressBar::ProgressBar() : enabled_(is_capable_terminal(STDERR_FILENO)) {}

ProgressBar::~ProgressBar() {
    if (drawn_width_ > 0) {
        std::fprintf(stderr, "%*s\r", static_cast<int>(drawn_width_), "");
    }
}

void ProgressBar::show(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 24;
    const auto now = std::chrono::steady_clock::now();
    if (!enabled_ || total == 0 || now - last_drawn_ < std::chrono::milliseconds(50)) {
        return;
    }
    last_drawn_ = now;
    const std::size_t filled = width * std::min(done, total) / total;
    const std::string line =
        fmt::format("Grading [{:<{}}] {}/{}", std::string(filled, '#'), width, done, total);
    drawn_width_ = line.size();
    // The cursor goes back to the margin, so that a warning writes over the bar, not after it.
    std::fprintf(stderr, "%s\r", line.c_str());
}

}  // namespace lookback
