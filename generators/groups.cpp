#include "generators/groups.hpp"

#include <utility>

namespace lookback {

void put_in_order(TestSet& tests) {
    std::ranges::stable_sort(tests, {}, [](const SolvedCase& test) {
        return std::pair(group_index(test.group),
                         test.group == examples_group ? 0 : test.input.bulk());
    });
}

}  // namespace lookback
