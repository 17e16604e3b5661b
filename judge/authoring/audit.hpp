#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "generators/suite.hpp"

namespace lookback {

// How one entry of the catalogue fares on a suite.
struct AuditRow {
    std::string_view id;
    // The worst error in each of `groups`, in tolerances. Infinite for NaN or a wrong count.
    // For a mistake with several constants, that of the hardest one to catch.
    std::array<double, groups.size()> margins{};
    std::array<bool, groups.size()> rejected_by{};
    double constant = 0;
    std::size_t constants = 1;

    double margin() const;
    bool rejected() const;
    std::vector<std::string_view> rejecting_groups() const;
};

struct Audit {
    std::size_t cases = 0;
    std::vector<AuditRow> mistakes;
    std::vector<AuditRow> correct_variants;

    // Mistakes that lose no points, and correct variants that fail a case.
    std::vector<std::string_view> survivors() const;
    std::vector<std::string_view> wrongly_rejected() const;
    bool passed() const { return survivors().empty() && wrongly_rejected().empty(); }
};

Audit audit(const Suite& suite);

std::string render_audit(const Audit& audit);
std::string audit_json(const Audit& audit);

}  // namespace lookback
