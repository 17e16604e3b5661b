#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "solution/case.hpp"

namespace lookback {

using Row = std::span<const double>;

// A solution part of the way through. Each step sees what the earlier ones left.
struct Working {
    CaseView input;
    double constant;  // the epsilon, cut-off or size that the recipe is being tried with
    double n;
    double d;
    std::vector<double> scores;
    std::vector<double> terms;  // exp of the shifted scores
    double total = 0;
    Weights weights;
};

inline double dot_of(Row left, Row right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}
inline double sum_of(Row values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}
inline double max_of(Row values) {
    return values.empty() ? -HUGE_VAL : std::ranges::max(values);
}
inline double min_of(Row values) {
    return values.empty() ? HUGE_VAL : std::ranges::min(values);
}

// The first `count` values, or all if there are fewer.
inline Row first_of(Row values, double count) {
    return values.first(std::min(values.size(), static_cast<std::size_t>(count)));
}

inline double as_float(double value) {
    return static_cast<float>(value);
}

inline double add_in_float(double sum, double term) {
    return as_float(sum + term);
}

inline double to_decimals(double value, double decimals) {
    const double scale = std::pow(10, decimals);
    return std::nearbyint(value * scale) / scale;
}

// The sum over the columns of term(query entry, key entry).
template <typename Term>
double sum_over(Row query, Row key, Term term) {
    return std::inner_product(query.begin(), query.end(), key.begin(), 0.0, std::plus(), term);
}

// exp of this is the largest long double.
inline constexpr double long_double_reach = 11356;

// The textbook solution in plain doubles. A mistake or a variant replaces a step or two.
struct Recipe {
    double (*dot)(Row query, Row key, const Working&) = [](Row query, Row key, const Working&) {
        return dot_of(query, key);
    };
    double (*scale)(double dot, const Working&) = [](double dot, const Working& work) {
        return dot / std::sqrt(work.d);
    };
    void (*change_scores)(Working&) = nullptr;
    double (*shift)(const Working&) = nullptr;  // by the largest score, unless set
    double (*exp)(double shifted, const Working&) = [](double shifted, const Working&) {
        return std::exp(shifted);
    };
    double (*sum)(const Working&) = [](const Working& work) { return sum_of(work.terms); };
    double (*divide)(double term, const Working&) = [](double term, const Working& work) {
        return term / work.total;
    };
    void (*finish)(Working&) = nullptr;
    // exp and the sum have the range of a long double, which puts off overflow.
    bool in_long_doubles = false;

    // The result refers to `input`.
    Working follow(CaseView input, double constant) const;
};

}  // namespace lookback
