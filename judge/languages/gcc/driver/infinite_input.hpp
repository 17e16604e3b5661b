// Part of a C++ program's start, if a case may hold Infinity. Every other language reads that word
// as a number, and std::cin does not, so it is taught to.
#pragma once

#include <cctype>
#include <iostream>
#include <limits>
#include <locale>

class InfinityReader : public std::num_get<char> {
    using State = std::ios::iostate;

    template <typename Real>
    iter_type read(iter_type at, iter_type end, std::ios_base& stream, State& state,
                   Real& value) const {
        const bool negative = at != end && *at == '-';
        if (negative) {
            ++at;
        }
        if (at != end && std::tolower(*at) == 'i') {
            while (at != end && std::isalpha(*at) != 0) {
                ++at;
            }
            value = std::numeric_limits<Real>::infinity();
        } else {
            at = num_get::do_get(at, end, stream, state, value);
        }
        value = negative ? -value : value;
        return at;
    }

    iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, State& state,
                     float& value) const override {
        return read(at, end, stream, state, value);
    }
    iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, State& state,
                     double& value) const override {
        return read(at, end, stream, state, value);
    }
    iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, State& state,
                     long double& value) const override {
        return read(at, end, stream, state, value);
    }
};

// The global locale serves the string streams through which a program may read its lines.
static void read_infinity() {
    static const std::ios_base::Init streams;
    std::locale::global(std::locale(std::locale(), new InfinityReader));
    std::cin.imbue(std::locale());
}
