#pragma once

#include <optional>
#include <string_view>

namespace lookback {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, NS, JE };

std::string_view to_string(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

// "Accepted", "Wrong answer" and so on.
std::string_view title_of(Verdict verdict);

}  // namespace lookback
