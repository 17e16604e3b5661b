#include "judge/store/rules.hpp"

#include <algorithm>
#include <array>

#include "judge/store/people.hpp"
#include "judge/store/records.hpp"

namespace lookback {
namespace {

constexpr std::array<std::string_view, 3> opening_names{"on_request", "after_pass", "after_due"};

constexpr std::string_view select_rules =
    "SELECT opens_at, due_at, late_penalty, walkthrough_opens FROM exercises WHERE name = $1";

Rules rules_in(const SqlRow& row) {
    return {row.integer_or_null(0), row.integer_or_null(1), from_hundredths(row.integer(2)),
            recognised(walkthrough_opens_named(row.text(3)))};
}

}  // namespace

std::string_view to_string(WalkthroughOpens opens) {
    return opening_names.at(static_cast<std::size_t>(opens));
}

std::optional<WalkthroughOpens> walkthrough_opens_named(std::string_view name) {
    const auto* found = std::ranges::find(opening_names, name);
    if (found == opening_names.end()) {
        return std::nullopt;
    }
    return static_cast<WalkthroughOpens>(found - opening_names.begin());
}

Rules read_rules(Database& database, const std::string& exercise) {
    return rules_in(database.read(select_rules, {exercise}).at(0));
}

void change_rules(Database& database, const std::string& exercise,
                  const std::function<void(Rules&)>& change) {
    database.write([&](Transaction& transaction) {
        lock_class(transaction);
        Rules rules = rules_in(transaction.run(select_rules, {exercise}).at(0));
        change(rules);
        transaction.post(
            "UPDATE exercises SET opens_at = $1, due_at = $2, late_penalty = $3, "
            "walkthrough_opens = $4 WHERE name = $5",
            {rules.opens_at, rules.due_at, to_hundredths(rules.late_penalty),
             to_string(rules.walkthrough_opens), exercise});
    });
}

}  // namespace lookback
