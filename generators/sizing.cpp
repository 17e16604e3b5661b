#include "generators/sizing.hpp"

#include <algorithm>

namespace lookback {
namespace {

constexpr std::size_t small_choices = 6;
constexpr std::size_t largest_medium = 48;
// With three or four axes, dozens of each would make a bulky case.
constexpr std::size_t most_medium_entries = 1500;

std::size_t within(const Size& size, std::size_t length) {
    return std::clamp(length, size.least, size.most);
}

std::vector<std::size_t> small_sizes(const Signature& signature, Random& random) {
    std::vector<std::size_t> sizes;
    for (const Size& size : signature.sizes) {
        std::size_t length = 0;
        for (std::size_t attempt = 0; attempt < small_choices; ++attempt) {
            length =
                within(size, std::max<std::size_t>(2, size.least) + random.below(small_choices));
            if (std::ranges::find(sizes, length) == sizes.end()) {
                break;
            }
        }
        sizes.push_back(length);
    }
    return sizes;
}

std::vector<std::size_t> medium_sizes(const Signature& signature, Random& random) {
    std::vector<std::size_t> sizes;
    for (const Size& size : signature.sizes) {
        sizes.push_back(within(size, random.between(small_choices + 2, largest_medium)));
    }
    for (std::size_t turn = 0;
         turn < largest_medium && bulk_of(signature, sizes) > most_medium_entries; ++turn) {
        const std::size_t index = random.below(sizes.size());
        sizes[index] = within(signature.sizes[index], sizes[index] * 2 / 3);
    }
    return sizes;
}

bool is_innermost(const Signature& signature, std::size_t size) {
    const auto widest = std::ranges::max_element(
        signature.arguments, {}, [](const Argument& argument) { return argument.axes.size(); });
    return !widest->axes.empty() && widest->axes.back().size == size;
}

}  // namespace

std::vector<std::size_t> choose_sizes(const Signature& signature, Sizing sizing, Random& random) {
    if (signature.sizes.empty()) {
        return {};
    }
    if (sizing.kind == Sizing::medium) {
        return medium_sizes(signature, random);
    }
    std::vector<std::size_t> sizes = small_sizes(signature, random);
    const std::size_t shared =
        sizing.kind == Sizing::equal ? std::ranges::max(sizes) : sizing.number;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const Size& size = signature.sizes[index];
        const bool chosen = index == sizing.number % sizes.size();
        if (sizing.kind == Sizing::equal || sizing.kind == Sizing::exactly) {
            sizes[index] = within(size, shared);
        } else if (sizing.kind == Sizing::only_largest) {
            sizes[index] = chosen ? size.most : size.least;
        } else if (sizing.kind == Sizing::one_smallest && chosen) {
            sizes[index] = size.least;
        } else if (sizing.kind == Sizing::largest ||
                   (sizing.kind == Sizing::one_largest && chosen) ||
                   (sizing.kind == Sizing::long_rows && is_innermost(signature, index))) {
            sizes[index] = size.most;
        }
    }
    return sizes;
}

std::size_t bulk_of(const Signature& signature, const std::vector<std::size_t>& sizes) {
    const Input empty{sizes};
    std::size_t largest = 0;
    for (const Argument& argument : signature.arguments) {
        largest = std::max(largest, empty.count(argument.axes));
    }
    return largest;
}

}  // namespace lookback
