#include "generators/legal_sizes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "solution/size_formula.hpp"

namespace lookback {
namespace {

constexpr std::size_t tries_per_case = 400;
constexpr std::size_t tries_per_signature = 20'000;
// Enough for sizes that hold each other back, such as an image and its kernel, to move in turn.
constexpr std::size_t climbing_rounds = 8;
constexpr std::size_t climbing_starts = 16;

using Measure = std::function<double(const Lengths&)>;
using IsLegal = bool (*)(const Signature&, Lengths&);

bool keeps_to_ranges(const Signature& signature, Lengths& lengths) {
    return !compute_sizes(signature, lengths);
}

Lengths ends_of(const Signature& signature, std::size_t Size::*end) {
    Lengths lengths;
    for (const Size& size : signature.sizes) {
        lengths.push_back(size.*end);
    }
    return lengths;
}

// Tries random steps away from `start`, which may grow longer as the tries go by.
std::optional<Lengths> find_around(const Signature& signature, const Lengths& start,
                                   const std::vector<std::size_t>& kept, std::size_t tries,
                                   IsLegal is_legal, Random& random) {
    constexpr std::size_t tries_per_doubling = 8;
    constexpr std::size_t most_doublings = 20;
    for (std::size_t tried = 0; tried < tries; ++tried) {
        Lengths lengths = start;
        for (std::size_t place = 0; tried > 0 && place < lengths.size(); ++place) {
            const Size& size = signature.sizes[place];
            if (size.is_computed() || (std::ranges::count(kept, place) > 0 && tried < tries / 2)) {
                continue;
            }
            const std::size_t reach = std::size_t{1} << random.between(
                                          0, std::min(tried / tries_per_doubling, most_doublings));
            lengths[place] = random.between(std::max(start[place], size.least + reach) - reach,
                                            std::min(start[place] + reach, size.most));
        }
        if (is_legal(signature, lengths)) {
            return lengths;
        }
    }
    return std::nullopt;
}

// Moves one drawn size at a time, by ever shorter steps, for as long as that raises the measure.
Lengths climb(const Signature& signature, Lengths best, IsLegal is_legal, const Measure& measure) {
    const auto moves = [&](std::size_t place, std::size_t length) {
        Lengths moved = best;
        moved[place] = length;
        const bool is_better = is_legal(signature, moved) && measure(moved) > measure(best);
        best = is_better ? moved : best;
        return is_better;
    };
    bool has_moved = true;
    for (std::size_t round = 0; has_moved && round < climbing_rounds; ++round) {
        has_moved = false;
        for (std::size_t place = 0; place < best.size(); ++place) {
            const Size& size = signature.sizes[place];
            for (std::size_t step = size.is_computed() ? 0 : std::bit_floor(size.most - size.least);
                 step > 0; step /= 2) {
                has_moved |=
                    (best[place] + step <= size.most && moves(place, best[place] + step)) ||
                    (best[place] >= size.least + step && moves(place, best[place] - step));
            }
        }
    }
    return best;
}

// Comes as close to `wanted` as it can. The sizes in `kept` count far more than the others.
Lengths climb_toward(const Signature& signature, Lengths start, const Lengths& wanted,
                     const std::vector<std::size_t>& kept, IsLegal is_legal) {
    return climb(signature, std::move(start), is_legal, [&](const Lengths& lengths) {
        double distance = 0;
        for (std::size_t place = 0; place < lengths.size(); ++place) {
            const double usual = signature.sizes[place].is_computed() ? 0 : 1;
            const double weight =
                std::ranges::count(kept, place) > 0 ? double{max_input_entries} : usual;
            distance += weight * std::abs(static_cast<double>(lengths[place]) -
                                          static_cast<double>(wanted[place]));
        }
        return -distance;
    });
}

}  // namespace

bool complete_sizes(const Signature& signature, Lengths& lengths) {
    return keeps_to_ranges(signature, lengths) &&
           entries_at(signature, lengths) <= max_input_entries;
}

std::optional<Lengths> smallest_legal_sizes(const Signature& signature) {
    Random random(0);
    const Lengths least = ends_of(signature, &Size::least);
    const auto found =
        find_around(signature, least, {}, tries_per_signature, keeps_to_ranges, random);
    return found ? std::optional(climb_toward(signature, *found, least, {}, keeps_to_ranges))
                 : std::nullopt;
}

Lengths nearest_legal_sizes(const Signature& signature, const Lengths& wanted,
                            const std::vector<std::size_t>& kept, Random& random) {
    const auto found = find_around(signature, wanted, kept, tries_per_case, complete_sizes, random);
    bool is_as_wanted = found.has_value();
    for (std::size_t place = 0; is_as_wanted && place < wanted.size(); ++place) {
        is_as_wanted = (*found)[place] == wanted[place] || (signature.sizes[place].is_computed() &&
                                                            std::ranges::count(kept, place) == 0);
    }
    if (is_as_wanted) {
        return *found;
    }
    return climb_toward(signature, found ? *found : smallest_legal_sizes(signature).value(), wanted,
                        kept, complete_sizes);
}

Lengths sizes_with_most(const Signature& signature, const Measure& measure) {
    Lengths best =
        climb(signature, smallest_legal_sizes(signature).value(), keeps_to_ranges, measure);
    if (std::ranges::none_of(signature.sizes, &Size::is_computed)) {
        return best;
    }
    // Restart from corners of the ranges, because hill climbing can stop at a local maximum.
    Random random(0);
    for (std::size_t start = 0; start < climbing_starts; ++start) {
        Lengths corner = ends_of(signature, &Size::most);
        for (std::size_t place = 0; start > 0 && place < corner.size(); ++place) {
            corner[place] = random.one_in(3) ? signature.sizes[place].least : corner[place];
        }
        if (const auto found =
                find_around(signature, corner, {}, tries_per_case, keeps_to_ranges, random)) {
            const Lengths top = climb(signature, *found, keeps_to_ranges, measure);
            best = measure(top) > measure(best) ? top : best;
        }
    }
    return best;
}

}  // namespace lookback
