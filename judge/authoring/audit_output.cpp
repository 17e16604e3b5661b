#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/authoring/audit.hpp"
#include "judge/grading/json.hpp"

namespace lookback {
namespace {

std::string audit_table(std::string_view title, const std::vector<AuditRow>& rows,
                        bool should_fail) {
    std::string text = fmt::format("{:<38}", title);
    for (const Group& group : groups) {
        text += fmt::format("  {:>10}", group.name);
    }
    text += '\n';
    for (const AuditRow& row : rows) {
        text += fmt::format("{:<38}", row.constants > 1
                                          ? fmt::format("{} ({:.7g})", row.id, row.constant)
                                          : std::string(row.id));
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const bool shown = row.rejected_by[group] || !should_fail;
            text += fmt::format("  {:>{}}", shown ? fmt::format("{:.3g}", row.margins[group]) : "-",
                                std::max<std::size_t>(10, groups[group].name.size()));
        }
        text += '\n';
    }
    return text;
}

Json rows_json(const std::vector<AuditRow>& rows) {
    Json list = Json::array();
    for (const AuditRow& row : rows) {
        list.push_back({{"id", row.id},
                        {"rejected_by", row.rejecting_groups()},
                        {"margin", std::isinf(row.margin()) ? Json("inf") : Json(row.margin())},
                        {"constant", row.constants > 1 ? Json(row.constant) : Json()}});
    }
    return list;
}

}  // namespace

std::string render_audit(const Audit& audit) {
    std::string text =
        "Each figure is a group's worst error, in tolerances; inf is NaN or a wrong count.\n"
        "A dash means that the group does not catch the mistake.\n\n" +
        audit_table("mistake (hardest constant)", audit.mistakes, true) + '\n' +
        audit_table("correct variant", audit.correct_variants, false) + '\n';
    const auto survivors = audit.survivors();
    const auto rejected = audit.wrongly_rejected();
    text +=
        fmt::format("{} cases catch {} of {} mistakes and accept {} of {} correct variants.\n",
                    audit.cases, audit.mistakes.size() - survivors.size(), audit.mistakes.size(),
                    audit.correct_variants.size() - rejected.size(), audit.correct_variants.size());
    if (!survivors.empty()) {
        text += fmt::format("SURVIVED: {}\n", fmt::join(survivors, ", "));
    }
    if (!rejected.empty()) {
        text += fmt::format("REJECTED: {}\n", fmt::join(rejected, ", "));
    }
    return text;
}

std::string audit_json(const Audit& audit) {
    const Json json{{"passed", audit.passed()},
                    {"cases", audit.cases},
                    {"survivors", audit.survivors()},
                    {"rejected", audit.wrongly_rejected()},
                    {"mistakes", rows_json(audit.mistakes)},
                    {"correct_variants", rows_json(audit.correct_variants)}};
    return to_text(json, 2) + '\n';
}

}  // namespace lookback
