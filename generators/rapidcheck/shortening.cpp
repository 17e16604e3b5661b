#include "generators/rapidcheck/shortening.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>

#include "generators/nudging.hpp"
#include "generators/sizing.hpp"

namespace lookback {
namespace {

// Up to this length, each item of an axis is tried by itself.
constexpr std::size_t short_axis = 16;

// For each item of a size, the old item that it is a copy of.
using Items = std::vector<std::size_t>;

// What is left when a run of items is taken out, starting at `first` or as near to it as fits. A
// computed size may also grow, as an output does when its stride shrinks, and then its items
// repeat.
Items items_kept(std::size_t old_length, std::size_t length, std::size_t first) {
    Items items(length);
    for (std::size_t item = 0; item < length; ++item) {
        items[item] = length > old_length ? item % std::max<std::size_t>(old_length, 1)
                      : item < first      ? item
                                          : item + old_length - length;
    }
    return items;
}

Numbers gathered(const Numbers& entries, std::size_t old_length, std::size_t stride,
                 const Items& items) {
    Numbers kept;
    kept.reserve(entries.size() / old_length * items.size());
    for (std::size_t start = 0; start < entries.size(); start += old_length * stride) {
        for (const std::size_t item : items) {
            const double* const first = &entries[start + item * stride];
            kept.insert(kept.end(), first, first + stride);
        }
    }
    return kept;
}

// An index follows its item, or falls back to the first if the item has gone.
void follow_items(Numbers& indices, std::size_t old_length, const Items& items) {
    Numbers new_places(old_length);
    for (std::size_t item = items.size(); item-- > 0;) {
        new_places[items[item]] = static_cast<double>(item);
    }
    for (double& index : indices) {
        index = new_places[static_cast<std::size_t>(index)];
    }
}

void rearrange(const Signature& signature, Input& input, const Lengths& lengths,
               const std::function<Items(std::size_t size)>& items_of) {
    const auto changes = [&](const Axis& axis) {
        return axis.size && input.sizes[*axis.size] != lengths[*axis.size];
    };
    const Input resized{lengths};
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        Numbers& entries = input.arguments[index];
        std::size_t stride = 1;
        for (auto axis = argument.axes.rbegin(); axis != argument.axes.rend(); ++axis) {
            if (changes(*axis)) {
                entries = gathered(entries, input.length(*axis), stride, items_of(*axis->size));
            }
            stride *= resized.length(*axis);
        }
        if (argument.size) {
            entries = {static_cast<double>(lengths[*argument.size])};
        } else if (argument.type == NumberType::index && changes(argument.of)) {
            follow_items(entries, input.length(argument.of), items_of(*argument.of.size));
        }
    }
    input.sizes = lengths;
}

void resize(const Signature& signature, Input& input, const Lengths& lengths, std::size_t first) {
    rearrange(signature, input, lengths, [&](std::size_t size) {
        return items_kept(input.sizes[size], lengths[size], first);
    });
}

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

constexpr std::size_t at_the_end = SIZE_MAX;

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
                rearrange(signature, shrunk, lengths, [&](std::size_t changed) {
                    return changed == size
                               ? filled
                               : items_kept(shrunk.sizes[changed], lengths[changed], at_the_end);
                });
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
