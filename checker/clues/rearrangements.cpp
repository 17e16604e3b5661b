#include <algorithm>
#include <numeric>

#include "checker/closeness.hpp"
#include "checker/clues/changes.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_permuted_axes = 4;

// Whether `got` is the expected array with its axes in that order, and perhaps one run backwards.
bool is_rearranged(const ObservedMember& seen, const Extents& order,
                   std::optional<std::size_t> reversed) {
    const Extents& extents = seen.member->extents;
    if (extents.size() != order.size()) {
        return false;
    }
    Extents index(order.size());
    for (std::size_t place = 0; place < seen.got.size(); ++place) {
        for (std::size_t axis = order.size(), rest = place; axis-- > 0;) {
            index[order[axis]] = rest % extents[order[axis]];
            rest /= extents[order[axis]];
        }
        std::size_t source = 0;
        for (std::size_t axis = 0; axis < extents.size(); ++axis) {
            source = source * extents[axis] +
                     (axis == reversed ? extents[axis] - 1 - index[axis] : index[axis]);
        }
        if (!is_close(seen.tolerance, seen.expected[source], seen.got[place])) {
            return false;
        }
    }
    return true;
}

bool is_shuffled(const ObservedMember& seen) {
    Numbers right(seen.expected.begin(), seen.expected.end());
    Numbers got(seen.got.begin(), seen.got.end());
    std::ranges::sort(right);
    std::ranges::sort(got);
    return all_close(seen.tolerance, right, got);
}

}  // namespace

void add_rearrangements(std::size_t axes, std::vector<Change>& changes) {
    Extents order(axes);
    std::iota(order.begin(), order.end(), 0);
    const auto add = [&](std::string words, std::optional<std::size_t> reversed = {}) {
        changes.push_back({"transposed", std::move(words), [=](const ObservedMember& seen) {
                               return is_rearranged(seen, order, reversed);
                           }});
    };
    add("right in every number, but of another shape");
    for (std::size_t axis = 0; axis < axes; ++axis) {
        add(axes == 1 ? "right, in reverse order"
                      : "right, but reversed along axis " + std::to_string(axis),
            axis);
    }
    while (axes <= most_permuted_axes && std::next_permutation(order.begin(), order.end())) {
        std::string places;
        for (const std::size_t axis : order) {
            places += (places.empty() ? "" : ", ") + std::to_string(axis);
        }
        add(axes == 2 ? "right, with its axes swapped"
                      : "right, with its axes in the order (" + places + ')');
    }
    changes.push_back({"transposed", "made of the right numbers, in another order", is_shuffled});
}

}  // namespace lookback
