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

std::string render_part(const Audit& audit) {
    std::string text = audit.part.empty() ? "" : fmt::format("== {} ==\n", audit.part);
    const bool has_constants = std::ranges::any_of(
        audit.mistakes, [](const AuditRow& row) { return row.constant.has_value(); });
    text += audit_table(has_constants ? "mistake (hardest constant)" : "mistake", audit.mistakes,
                        true) +
            audit_table("correct variant", audit.correct_variants, false);
    for (std::size_t group = 0; group < default_groups.size(); ++group) {
        const std::size_t count = audit.cases.at(group);
        const auto caught = std::ranges::count_if(
            audit.mistakes, [&](const AuditRow& row) { return row.rejected_by.at(group); });
        text += fmt::format("{:<16} {:>3} {}{}\n", default_groups[group].name, count,
                            count == 1 ? "case" : "cases",
                            audit.mistakes.empty()
                                ? ""
                                : fmt::format(" {} {}", count == 1 ? "catches" : "catch", caught));
    }
    text += fmt::format("Of {} generated cases, {} were left out as illegal and {} as unstable.\n",
                        audit.tally.tried, audit.tally.illegal, audit.tally.unstable);
    if (audit.blunt_cases > 0) {
        text += fmt::format("{} lie on ties, and check little more than the result's shape.\n",
                            audit.blunt_cases);
    }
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
    for (const std::string& warning : audit.warnings()) {
        text += fmt::format("Warning: {}\n", trimmed(warning));
    }
    if (!survivors.empty()) {
        text += fmt::format("SURVIVED: {}\n", fmt::join(survivors, ", "));
    }
    if (!rejected.empty()) {
        text += fmt::format("REJECTED: {}\n", fmt::join(rejected, ", "));
    }
    if (!audit.accepted_junk.empty()) {
        text += fmt::format(
            "JUNK PASSES: compare.py lets through {}. Return something that depends on all of the "
            "result.\n",
            fmt::join(audit.accepted_junk, ", and "));
    }
    for (const AuditRow& row : audit.correct_variants) {
        text += row.first_failure.empty()
                    ? ""
                    : fmt::format("  {} fails {}\n", row.id, row.first_failure);
    }
    return text;
}

Json part_json(const Audit& audit) {
    return {{"passed", audit.passed()},
            {"cases", audit.case_count()},
            {"tried", audit.tally.tried},
            {"illegal", audit.tally.illegal},
            {"first_refusal", audit.tally.first_refusal},
            {"unstable", audit.tally.unstable},
            {"blunt", audit.blunt_cases},
            {"warnings", audit.warnings()},
            {"survivors", audit.survivors()},
            {"rejected", audit.wrongly_rejected()},
            {"accepted_junk", audit.accepted_junk},
            {"mistakes", rows_json(audit.mistakes)},
            {"correct_variants", rows_json(audit.correct_variants)}};
}

// The whole has the fields of a part: counts are added up, and lists are joined.
void add_part(Json& whole, const std::string& name, Json part) {
    for (const auto& [key, value] : part.items()) {
        Json& sum = whole[key];
        if (value.is_boolean()) {
            sum = value == true && sum != false;
        } else if (value.is_number()) {
            sum = (sum.is_null() ? 0 : sum.get<std::size_t>()) + value.get<std::size_t>();
        } else if (value.is_array()) {
            sum = sum.is_null() ? Json::array() : sum;
            for (Json item : value) {
                Json& label = item.is_object() ? item["id"] : item;
                label = name + (key == "warnings" ? ": " : "/") + label.get<std::string>();
                sum.push_back(std::move(item));
            }
        } else if (sum.is_null() || sum.get<std::string>().empty()) {
            sum = value;
        }
    }
    part["name"] = name;
    whole["parts"].push_back(std::move(part));
}

}  // namespace

std::string render_audit(std::span<const Audit> audits) {
    const auto has_mistakes = [](const Audit& audit) { return !audit.mistakes.empty(); };
    const auto has_rows = [&](const Audit& audit) {
        return has_mistakes(audit) || !audit.correct_variants.empty();
    };
    const bool has_parts = !audits.front().part.empty();
    std::string text;
    if (std::ranges::any_of(audits, has_rows)) {
        text =
            "Each figure is a group's worst error, in units of what is allowed; inf is NaN, a "
            "crash or a wrong shape.\n"
            "A dash means that the group does not catch the mistake.\n\n";
    }
    for (const Audit& audit : audits) {
        text += render_part(audit) + (has_parts ? "\n" : "");
    }
    if (has_parts) {
        text += fmt::format("{} of {} parts pass the audit.\n",
                            std::ranges::count_if(audits, &Audit::passed), audits.size());
    }
    if (std::ranges::none_of(audits, has_mistakes)) {
        text += fmt::format(
            "To have mistakes tested for and named, put a wrong solution for each in wrong/{}.\n",
            has_parts ? "PART/" : "");
    }
    return printable(text);
}

std::string audit_json(std::span<const Audit> audits) {
    Json json = Json::object();
    for (const Audit& audit : audits) {
        if (audit.part.empty()) {
            json = part_json(audit);
        } else {
            add_part(json, audit.part, part_json(audit));
        }
    }
    return to_text(json, 2) + '\n';
}

}  // namespace lookback
