#include "generators/resizing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "solution/size_formula.hpp"

namespace lookback {
namespace {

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

}  // namespace

void resize(const Signature& signature, Input& input, const Lengths& lengths, std::size_t first) {
    rearrange(signature, input, lengths, [&](std::size_t size) {
        return items_kept(input.sizes[size], lengths[size], first);
    });
}

void choose_items(const Signature& signature, Input& input, const Lengths& lengths,
                  std::size_t size, const Items& items) {
    rearrange(signature, input, lengths, [&](std::size_t changed) {
        return changed == size ? items
                               : items_kept(input.sizes[changed], lengths[changed], at_the_end);
    });
}

std::optional<Input> with_ones_doubled(const Signature& signature, const Input& input) {
    Lengths lengths = input.sizes;
    for (const Argument& argument : signature.arguments) {
        const auto size = argument.axes.empty() ? std::nullopt : argument.axes.back().size;
        if (size && input.sizes[*size] == 1 && signature.sizes[*size].most > 1) {
            lengths[*size] = 2;
        }
    }
    if (compute_sizes(signature, lengths) || lengths == input.sizes) {
        return std::nullopt;
    }
    Input longer = input;
    resize(signature, longer, lengths);
    return longer;
}

std::optional<Input> with_item_repeated(const Signature& signature, const Input& input,
                                        std::size_t size, std::size_t item, std::size_t length) {
    Lengths lengths = input.sizes;
    lengths[size] = length;
    if (length <= input.sizes[size] || !complete_sizes(signature, lengths)) {
        return std::nullopt;
    }
    Items items(input.sizes[size]);
    std::iota(items.begin(), items.end(), 0);
    items.resize(length, item);
    Input longer = input;
    choose_items(signature, longer, lengths, size, items);
    return longer;
}

}  // namespace lookback
