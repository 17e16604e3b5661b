#include "generators/rapidcheck/shortening.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "generators/nudging.hpp"
#include "generators/resizing.hpp"
#include "generators/sizing.hpp"

namespace lookback {
namespace {

// Up to this length, each item of an axis is tried by itself.
constexpr std::size_t short_axis = 16;

// The items of a size that are not zero throughout every argument.
Items filled_items(const Signature& signature, const Input& input, std::size_t size) {
    std::vector<bool> filled(input.sizes[size]);
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const std::vector<Axis>& axes = signature.arguments[index].axes;
        const Numbers& entries = input.arguments[index];
        std::size_t stride = 1;
        for (auto axis = axes.rbegin(); axis != axes.rend(); stride *= input.length(*axis++)) {
            for (std::size_t at = 0; axis->size == size && at < entries.size(); ++at) {
                if (entries[at] != 0) {
                    filled[at / stride % filled.size()] = true;
                }
            }
        }
    }
    Items items;
    for (std::size_t item = 0; item < filled.size(); ++item) {
        if (filled[item]) {
            items.push_back(item);
        }
    }
    return items;
}

// The sizes after `count` items are taken from each of `sizes`, if they are legal.
std::optional<Lengths> shorter(const Signature& signature, Lengths lengths,
                               const std::vector<std::size_t>& sizes, std::size_t count) {
    for (const std::size_t size : sizes) {
        if (lengths[size] < signature.sizes[size].least + count) {
            return std::nullopt;
        }
        lengths[size] -= count;
    }
    return complete_sizes(signature, lengths) ? std::optional(lengths) : std::nullopt;
}

void add_resizing(const Signature& signature, const std::optional<Lengths>& lengths,
                  std::size_t first, Edits& edits) {
    if (lengths) {
        edits.emplace_back([&signature, lengths = *lengths, first](Input& shrunk) {
            resize(signature, shrunk, lengths, first);
        });
    }
}

}  // namespace

void shorten(const Signature& signature, const Input& input, std::size_t size, Edits& edits) {
    const std::size_t length = input.sizes[size];
    if (signature.sizes[size].is_computed() || length == signature.sizes[size].least) {
        return;
    }
    std::set<std::size_t> tried;
    const auto cut_either_end = [&](std::size_t count) {
        if (count > 0 && tried.insert(count).second) {
            const auto lengths = shorter(signature, input.sizes, {size}, count);
            add_resizing(signature, lengths, at_the_end, edits);
            add_resizing(signature, lengths, 0, edits);
        }
    };
    const std::size_t spare = length - signature.sizes[size].least;
    for (std::size_t count = std::min((length + 1) / 2, spare); count > 0; count /= 2) {
        cut_either_end(count);
    }
    for (std::size_t item = 1; length <= short_axis && item + 1 < length; ++item) {
        add_resizing(signature, shorter(signature, input.sizes, {size}, 1), item, edits);
    }
    // A failure at a tile's edge comes back only at some lengths, which halving would step over.
    for (std::size_t power = 1; power <= length; power *= 2) {
        for (std::size_t kept = power - 1; kept <= power + 1 && kept < length; ++kept) {
            cut_either_end(length - kept);
        }
    }
}

void shorten_with_care(const Signature& signature, const Input& input, Edits& edits) {
    const std::vector<std::size_t> sizes = drawn_sizes(signature);
    for (const std::size_t size : sizes) {
        // Fewer terms still reach a large sum if they are larger.
        const auto lengths = shorter(signature, input.sizes, {size}, 1);
        if (lengths && input.sizes[size] <= short_axis) {
            edits.emplace_back([&signature, lengths = *lengths](Input& shrunk) {
                resize(signature, shrunk, lengths, at_the_end);
                shrunk = scaled_reals(signature, std::move(shrunk), 2);
            });
        }
    }
    for (const std::size_t size : sizes) {
        // Items that have been simplified to zeros may lie anywhere along a long axis.
        const std::size_t length = input.sizes[size];
        const Items filled = length > short_axis ? filled_items(signature, input, size) : Items();
        const auto lengths = shorter(signature, input.sizes, {size}, length - filled.size());
        if (lengths && !filled.empty() && filled.size() < length) {
            edits.emplace_back([=, &signature, lengths = *lengths](Input& shrunk) {
                choose_items(signature, shrunk, lengths, size, filled);
            });
        }
    }
    for (const std::size_t one : sizes) {
        for (const std::size_t other : sizes) {
            if (one < other) {
                add_resizing(signature, shorter(signature, input.sizes, {one, other}, 1),
                             at_the_end, edits);
            }
        }
    }
}

}  // namespace lookback
