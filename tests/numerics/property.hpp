#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "generators/rapidcheck/arbitrary.hpp"

namespace lookback::testing {

// Checks a RapidCheck property with a fixed seed, so that a run can be repeated.
template <typename Property>
void expect_property(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const auto result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace lookback::testing
