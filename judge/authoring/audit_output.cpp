#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/authoring/audit.hpp"
#include "judge/grading/json.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

std::string audit_table(std::string_view title, const std::vector<AuditRow>& rows,
                        bool should_fail) {
    if (rows.empty()) {
        return "";
    }
    std::string text = fmt::format("{:<38}", title);
    for (const Group& group : default_groups) {
        text += fmt::format("  {:>10}", group.name);
    }
    text += '\n';
    for (const AuditRow& row : rows) {
        text +=
            fmt::format("{:<38}", row.constant ? fmt::format("{} ({:.7g})", row.id, *row.constant)
                                               : std::string(row.id));
        for (std::size_t group = 0; group < default_groups.size(); ++group) {
            const bool shown = row.rejected_by[group] || !should_fail;
            text += fmt::format("  {:>{}}", shown ? fmt::format("{:.3g}", row.margins[group]) : "-",
                                std::max<std::size_t>(10, default_groups[group].name.size()));
        }
        text += '\n';
    }
    return text + '\n';
}

Json rows_json(const std::vector<AuditRow>& rows) {
    Json list = Json::array();
    for (const AuditRow& row : rows) {
        list.push_back({{"id", row.id},
                        {"rejected_by", row.rejecting_groups()},
                        {"margin", std::isinf(row.margin) ? Json("inf") : Json(row.margin)},
                        {"constant", row.constant ? Json(*row.constant) : Json()}});
    }
    return list;
}

}  // namespace

std::string render_audit(const Audit& audit) {
    std::string text;
    if (!audit.mistakes.empty() || !audit.correct_variants.empty()) {
        text =
            "Each figure is a group's worst error, in tolerances; inf is NaN, a crash or a wrong "
            "count.\n"
            "A dash means that the group does not catch the mistake.\n\n";
    }
    const bool has_constants = std::ranges::any_of(
        audit.mistakes, [](const AuditRow& row) { return row.constant.has_value(); });
    text += audit_table(has_constants ? "mistake (hardest constant)" : "mistake", audit.mistakes,
                        true) +
            audit_table("correct variant", audit.correct_variants, false);
    for (std::size_t group = 0; group < default_groups.size(); ++group) {
        const auto caught = std::ranges::count_if(
            audit.mistakes, [&](const AuditRow& row) { return row.rejected_by.at(group); });
        text +=
            fmt::format("{:<16} {:>3} cases{}\n", default_groups[group].name, audit.cases.at(group),
                        audit.mistakes.empty() ? "" : fmt::format(" catch {}", caught));
    }
    text += fmt::format("Of {} generated cases, {} were left out as illegal and {} as unstable.\n",
                        audit.tally.tried, audit.tally.illegal, audit.tally.unfair);
    if (audit.tally.illegal > 0) {
        text += fmt::format("The reference's first refusal:\n  {}\n",
                            replaced(trimmed(audit.tally.first_refusal), "\n", "\n  "));
    }
    const auto survivors = audit.survivors();
    const auto rejected = audit.wrongly_rejected();
    text += fmt::format("{} cases catch {} of {} mistakes and accept {} of {} correct variants.\n",
                        audit.case_count(), audit.mistakes.size() - survivors.size(),
                        audit.mistakes.size(), audit.correct_variants.size() - rejected.size(),
                        audit.correct_variants.size());
    if (audit.mistakes.empty()) {
        text += "To have mistakes tested for and named, put a wrong solution for each in wrong/.\n";
    }
    for (const std::string& warning : audit.warnings()) {
        text += fmt::format("Warning: {}\n", trimmed(warning));
    }
    if (!survivors.empty()) {
        text += fmt::format("SURVIVED: {}\n", fmt::join(survivors, ", "));
    }
    if (!rejected.empty()) {
        text += fmt::format("REJECTED: {}\n", fmt::join(rejected, ", "));
    }
    for (const AuditRow& row : audit.correct_variants) {
        text += row.first_failure.empty()
                    ? ""
                    : fmt::format("  {} fails {}\n", row.id, row.first_failure);
    }
    return printable(text);
}

std::string audit_json(const Audit& audit) {
    const Json json{{"passed", audit.passed()},
                    {"cases", audit.case_count()},
                    {"tried", audit.tally.tried},
                    {"illegal", audit.tally.illegal},
                    {"first_refusal", audit.tally.first_refusal},
                    {"unstable", audit.tally.unfair},
                    {"warnings", audit.warnings()},
                    {"survivors", audit.survivors()},
                    {"rejected", audit.wrongly_rejected()},
                    {"mistakes", rows_json(audit.mistakes)},
                    {"correct_variants", rows_json(audit.correct_variants)}};
    return to_text(json, 2) + '\n';
}

}  // namespace lookback
