#include "judge/languages/verdict.hpp"

#include <algorithm>
#include <array>

namespace lookback {
namespace {

struct VerdictNames {
    Verdict verdict;
    std::string_view name;
    std::string_view title;
};

constexpr std::array<VerdictNames, 9> verdict_names{{
    {Verdict::AC, "AC", "Accepted"},
    {Verdict::WA, "WA", "Wrong answer"},
    {Verdict::TLE, "TLE", "Time limit exceeded"},
    {Verdict::MLE, "MLE", "Memory limit exceeded"},
    {Verdict::OLE, "OLE", "Output limit exceeded"},
    {Verdict::RE, "RE", "Runtime error"},
    {Verdict::CE, "CE", "Compile error"},
    {Verdict::NS, "NS", "Nothing submitted"},
    {Verdict::JE, "JE", "Judge error"},
}};

}  // namespace

std::string_view to_string(Verdict verdict) {
    return std::ranges::find(verdict_names, verdict, &VerdictNames::verdict)->name;
}

std::optional<Verdict> verdict_named(std::string_view name) {
    const auto* found = std::ranges::find(verdict_names, name, &VerdictNames::name);
    return found == verdict_names.end() ? std::nullopt : std::optional(found->verdict);
}

std::string_view title_of(Verdict verdict) {
    return std::ranges::find(verdict_names, verdict, &VerdictNames::verdict)->title;
}

}  // namespace lookback
