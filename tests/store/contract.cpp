#include "tests/store/contract.hpp"

namespace lookback::testing {

INSTANTIATE_TEST_SUITE_P(Store, Contract, ::testing::Values("sqlite", "postgresql"),
                         [](const auto& instance) { return instance.param; });

}  // namespace lookback::testing
