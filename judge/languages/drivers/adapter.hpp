// Comes before a C++ function submission, and calls it with whatever vectors it takes.
// It is compiled once per student, so it is C++17 and instantiates as little as it can.
#pragma once

#include <type_traits>
#include <utility>
#include <vector>

namespace lookback_adapter {

struct Call {
    std::vector<double> query;
    std::vector<std::vector<double>> keys;
    std::vector<double> weights;
};

template <int index>
using Number =
    std::conditional_t<index == 0, double, std::conditional_t<index == 1, float, long double>>;

template <int temporary, typename Value>
using Passed = std::conditional_t<temporary != 0, Value&&, Value&>;

// Every mix of number types and reference kinds has a number; 0 is two plain vectors of double.
template <int mix>
struct Signature {
    using Query = std::vector<Number<mix / 4 % 3>>;
    using Keys = std::vector<std::vector<Number<mix / 12>>>;
    using PassedQuery = Passed<mix % 2, Query>;
    using PassedKeys = Passed<mix / 2 % 2, Keys>;
};
inline constexpr int mixes = 36;

template <typename Function, int mix, typename = double>
inline constexpr bool fits = false;

template <typename Function, int mix>
inline constexpr bool fits<Function, mix,
                           decltype(static_cast<double>(*std::begin(
                               std::declval<decltype(std::declval<Function>()(
                                   std::declval<typename Signature<mix>::PassedQuery>(),
                                   std::declval<typename Signature<mix>::PassedKeys>()))&>())))> =
    true;

template <typename Target, typename Given>
decltype(auto) converted(Given& given) {
    if constexpr (std::is_same_v<Target, Given>) {
        return given;
    } else {
        Target target;
        for (auto& item : given) {
            if constexpr (std::is_arithmetic_v<typename Target::value_type>) {
                target.push_back(static_cast<typename Target::value_type>(item));
            } else {
                target.emplace_back(item.begin(), item.end());
            }
        }
        return target;
    }
}

template <int mix>
void call_first_that_fits(Call&) {
    static_assert(mix < 0, "lookback: no signature fits");
}

template <int mix, typename Function, typename... Others>
void call_first_that_fits(Call& call, Function function, Others... others) {
    if constexpr (fits<Function, mix>) {
        using Types = Signature<mix>;
        auto&& query = converted<typename Types::Query>(call.query);
        auto&& keys = converted<typename Types::Keys>(call.keys);
        auto weights = function(static_cast<typename Types::PassedQuery>(query),
                                static_cast<typename Types::PassedKeys>(keys));
        auto&& doubles = converted<std::vector<double>>(weights);
        call.weights.swap(doubles);
    } else if constexpr (mix + 1 < mixes) {
        call_first_that_fits<mix + 1>(call, function, others...);
    } else {
        call_first_that_fits<0>(call, others...);
    }
}

}  // namespace lookback_adapter

// The result is copied out while the Solution that may own it is alive.
#define LOOKBACK_CANDIDATE(callee)                                                    \
    [](auto&& lookback_query, auto&& lookback_keys)                                   \
        -> ::std::decay_t<decltype(callee(decltype(lookback_query)(lookback_query),   \
                                          decltype(lookback_keys)(lookback_keys)))> { \
        return callee(decltype(lookback_query)(lookback_query),                       \
                      decltype(lookback_keys)(lookback_keys));                        \
    }

#define LOOKBACK_EXPORT(...)                                                     \
    extern "C" __attribute__((externally_visible)) void lookback_call(           \
        ::lookback_adapter::Call& lookback_data) {                               \
        ::lookback_adapter::call_first_that_fits<0>(lookback_data, __VA_ARGS__); \
    }
