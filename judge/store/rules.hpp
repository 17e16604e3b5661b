#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/store/database.hpp"

namespace lookback {

enum class WalkthroughOpens { on_request, after_pass, after_due };

std::string_view to_string(WalkthroughOpens opens);
std::optional<WalkthroughOpens> walkthrough_opens_named(std::string_view name);

// What the teacher has set for one exercise.
struct Rules {
    std::optional<Timestamp> opens_at;
    std::optional<Timestamp> due_at;
    double late_penalty = 0;  // in percent, to two decimals
    WalkthroughOpens walkthrough_opens = WalkthroughOpens::on_request;
};

// For an exercise that has been served.
Rules read_rules(Database& database, const std::string& exercise);

// Stores what `change` makes of the present rules, unless it throws.
void change_rules(Database& database, const std::string& exercise,
                  const std::function<void(Rules&)>& change);

}  // namespace lookback
