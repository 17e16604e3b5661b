#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solution/signature.hpp"

// Attention's own types, for its reference, families and catalogue, and for the C++ library.
// The judge holds the same numbers as an Input.
namespace lookback {

using Weights = std::vector<double>;

// One input of attention. The keys lie end to end, each as long as the query.
struct Case {
    std::vector<double> query;
    std::vector<double> keys;

    std::size_t dimension() const { return query.size(); }
    std::size_t key_count() const { return query.empty() ? 0 : keys.size() / query.size(); }
    std::span<const double> key(std::size_t index) const {
        return std::span(keys).subspan(index * dimension(), dimension());
    }

    bool operator==(const Case&) const = default;
};

// Refers to a Case or to an Input of attention, so that neither has to be copied into the other.
struct CaseView {
    CaseView(const Case& input) : query(input.query), keys(input.keys) {}
    CaseView(const Input& input) : query(input.arguments[0]), keys(input.arguments[1]) {}

    std::span<const double> query;
    std::span<const double> keys;

    std::size_t key_count() const { return query.empty() ? 0 : keys.size() / query.size(); }
    std::span<const double> key(std::size_t index) const {
        return keys.subspan(index * query.size(), query.size());
    }
};

const Signature& attention_signature();

Input to_input(Case input);
Case to_case(Input input);

}  // namespace lookback
