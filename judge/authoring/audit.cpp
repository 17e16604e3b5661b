#include "judge/authoring/audit.hpp"

#include <algorithm>

#include "checker/answer.hpp"
#include "checker/catalogue.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// The examples carry no points, so what only they catch has survived.
constexpr std::size_t first_hidden_group = 1;

AuditRow audit_recipe(std::string_view id, const Recipe& recipe, double constant,
                      const Suite& suite) {
    AuditRow row{.id = id, .constant = constant};
    for (const TestCase& test : suite) {
        const auto group = std::ranges::find(groups, test.group, &Group::name) - groups.begin();
        const Weights got = recipe.follow(test.input, constant).weights;
        const double margin = largest_error(test.expected, got) / limits::tolerance;
        row.margins[group] = std::max(row.margins[group], margin);
        row.rejected_by[group] |= !accepts(test.expected, got);
    }
    return row;
}

}  // namespace

double AuditRow::margin() const {
    return *std::max_element(margins.begin() + first_hidden_group, margins.end());
}

bool AuditRow::rejected() const {
    return std::find(rejected_by.begin() + first_hidden_group, rejected_by.end(), true) !=
           rejected_by.end();
}

std::vector<std::string_view> AuditRow::rejecting_groups() const {
    std::vector<std::string_view> names;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (rejected_by[group]) {
            names.push_back(groups[group].name);
        }
    }
    return names;
}

std::vector<std::string_view> Audit::survivors() const {
    std::vector<std::string_view> ids;
    for (const AuditRow& row : mistakes) {
        if (!row.rejected()) {
            ids.push_back(row.id);
        }
    }
    return ids;
}

std::vector<std::string_view> Audit::wrongly_rejected() const {
    std::vector<std::string_view> ids;
    for (const AuditRow& row : correct_variants) {
        if (!row.rejecting_groups().empty()) {
            ids.push_back(row.id);
        }
    }
    return ids;
}

Audit audit(const Suite& suite) {
    Audit result{.cases = suite.size()};
    for (const Mistake& mistake : mistakes()) {
        std::vector<AuditRow> rows;
        for (const double constant : mistake.constants) {
            rows.push_back(audit_recipe(mistake.id, mistake.recipe, constant, suite));
        }
        result.mistakes.push_back(std::ranges::min(rows, {}, &AuditRow::margin));
        result.mistakes.back().constants = rows.size();
    }
    for (const CorrectVariant& variant : correct_variants()) {
        result.correct_variants.push_back(audit_recipe(variant.id, variant.recipe, 0, suite));
    }
    return result;
}

}  // namespace lookback
