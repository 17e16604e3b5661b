#include "generators/rapidcheck/shrinker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>

#include "generators/nudging.hpp"

namespace lookback {
namespace {

// Up to these sizes, each item of an axis and each of several equal entries is tried by itself.
constexpr std::size_t short_axis = 16;
constexpr std::size_t small_argument = 32;
// Simplifying the entries of a case that stays larger than this would help nobody.
constexpr std::size_t most_simplified_entries = 2048;

// Takes the items from `first` up to `first + count` out of one size, in every argument.
void remove_items(const Signature& signature, Input& input, std::size_t size, std::size_t first,
                  std::size_t count) {
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        Numbers& entries = input.arguments[index];
        std::size_t stride = 1;
        for (auto axis = argument.axes.rbegin(); axis != argument.axes.rend(); ++axis) {
            const std::size_t length = input.length(*axis);
            if (axis->size == size) {
                std::size_t kept = 0;
                for (std::size_t at = 0; at < entries.size(); ++at) {
                    const std::size_t item = at / stride % length;
                    if (item < first || item >= first + count) {
                        entries[kept++] = entries[at];
                    }
                }
                entries.resize(kept);
            }
            stride *= axis->size == size ? length - count : length;
        }
        if (argument.type == NumberType::index && argument.of.size == size) {
            // An index follows its item, or falls back to the first if the item has gone.
            for (double& entry : entries) {
                const auto item = static_cast<std::size_t>(entry);
                entry = static_cast<double>(item < first           ? item
                                            : item < first + count ? 0
                                                                   : item - count);
            }
        }
    }
    input.sizes[size] -= count;
}

// Removes halves, then ever smaller runs at either end, and from a short axis every single item.
void shorten(const Signature& signature, const Input& input, std::size_t size, Edits& edits) {
    const std::size_t length = input.sizes[size];
    const std::size_t spare = length - signature.sizes[size].least;
    const auto remove = [&](std::size_t first, std::size_t count) {
        edits.emplace_back([=, &signature](Input& shrunk) {
            remove_items(signature, shrunk, size, first, count);
        });
    };
    for (std::size_t count = std::min(length / 2, spare); count > 0; count /= 2) {
        remove(length - count, count);
        remove(0, count);
    }
    for (std::size_t item = 1; spare > 0 && length <= short_axis && item + 1 < length; ++item) {
        remove(item, 1);
    }
}

// A failure may need a large sum along an axis. Fewer terms still reach it if they are larger.
void shorten_and_enlarge(const Signature& signature, const Input& input, Edits& edits) {
    for (std::size_t size = 0; size < input.sizes.size(); ++size) {
        if (input.sizes[size] > signature.sizes[size].least && input.sizes[size] <= short_axis) {
            edits.emplace_back([=, &signature](Input& shrunk) {
                remove_items(signature, shrunk, size, shrunk.sizes[size] - 1, 1);
                shrunk = scaled_reals(signature, std::move(shrunk), 2);
            });
        }
    }
}

constexpr int most_places = 12;

// To a multiple of 10^-places, by `round`. Never negative zero.
double at_place(double value, int places, double (*round)(double)) {
    // Scaling a large whole number up and down again could leave a fraction.
    if (places > 0 && value == std::trunc(value)) {
        return value + 0.0;
    }
    const double unit = std::pow(10, std::abs(places));
    return (places < 0 ? round(value / unit) * unit : round(value * unit) / unit) + 0.0;
}

// Lower is simpler: whole before fractional, then few digits, then small, then positive.
auto complexity(double value) {
    int places = -3;
    while (places <= most_places && at_place(value, places, std::round) != value) {
        ++places;
    }
    const int digits =
        std::abs(value) < 1 ? 0 : static_cast<int>(std::log10(std::abs(value))) + 1 + places;
    return std::tuple(std::max(places, 0), digits, std::abs(value), std::signbit(value));
}

std::vector<double> simpler_values(double value, Range range) {
    std::vector<double> values{0, 1, -1, range.low, range.high};
    for (int places = -3; places <= most_places; ++places) {
        values.push_back(at_place(value, places, std::floor));
        values.push_back(at_place(value, places, std::ceil));
        if (places <= 0) {
            values.push_back(at_place(value / 2, places, std::trunc));
        }
    }
    values.push_back(std::abs(value));
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    std::erase_if(values, [&, limit = complexity(value)](double other) {
        return !range.holds(other) || complexity(other) >= limit;
    });
    std::ranges::sort(values, {}, complexity);
    return values;
}

void round_all(const Signature& signature, const Input& input, Edits& edits) {
    for (const int places : {0, 1, 3, 6}) {
        const auto rounded = [=, &signature](Input shrunk) {
            for (std::size_t index = 0; index < shrunk.arguments.size(); ++index) {
                const Range range = range_of(signature.arguments[index], shrunk);
                for (double& entry : shrunk.arguments[index]) {
                    const double round = at_place(entry, places, std::round);
                    entry = range.holds(round) ? round : entry;
                }
            }
            return shrunk;
        };
        if (rounded(input) != input) {
            edits.emplace_back([=](Input& shrunk) { shrunk = rounded(std::move(shrunk)); });
        }
    }
}

// Simplifies one entry together with all equal entries of its argument, which keeps ties and tails
// whole, and in a small argument by itself too. `at` counts through all the arguments.
void simplify_entry(const Signature& signature, const Input& input, std::size_t at, Edits& edits) {
    std::size_t index = 0;
    for (; at >= input.arguments[index].size(); ++index) {
        at -= input.arguments[index].size();
    }
    const Numbers& entries = input.arguments[index];
    const double value = entries[at];
    const bool shared = std::ranges::count(entries, value) > 1;
    const bool leads = shared && &*std::ranges::find(entries, value) == &entries[at];
    const bool alone = !shared || entries.size() <= small_argument;
    if (!leads && !alone) {
        return;
    }
    const Range range = range_of(signature.arguments[index], input);
    for (const double simpler : simpler_values(value, range)) {
        if (leads && value != 0) {
            edits.emplace_back([=](Input& shrunk) {
                std::ranges::replace(shrunk.arguments[index], value, simpler);
            });
        }
        if (alone) {
            edits.emplace_back([=](Input& shrunk) { shrunk.arguments[index][at] = simpler; });
        }
    }
}

// A case as RapidCheck's Shrinkable and Seq take it: its value, and its shrinks, boldest first.
class ShrinkingInput {
public:
    ShrinkingInput(const Signature& signature, Input input, OwnShrinks own_shrinks)
        : signature_(&signature),
          input_(std::make_shared<const Input>(std::move(input))),
          own_shrinks_(own_shrinks) {}

    Input value() const { return *input_; }
    rc::Seq<rc::Shrinkable<Input>> shrinks() const { return rc::makeSeq<ShrinkingInput>(*this); }

    rc::Maybe<rc::Shrinkable<Input>> operator()() {
        while (edits_.empty()) {
            if (!add_edits(stage_++)) {
                return rc::Nothing;
            }
        }
        Input shrunk = *input_;
        edits_.front()(shrunk);
        edits_.pop_front();
        return shrinkable_input(*signature_, std::move(shrunk), own_shrinks_);
    }

private:
    // A stage for each size, one for all entries at once, and one for each entry. False past the
    // last.
    bool add_edits(std::size_t stage) {
        const std::size_t sizes = input_->sizes.size();
        if (stage < sizes) {
            shorten(*signature_, *input_, stage, edits_);
        } else if (stage == sizes) {
            shorten_and_enlarge(*signature_, *input_, edits_);
            round_all(*signature_, *input_, edits_);
        } else if (stage - sizes <= std::min(input_->entries(), most_simplified_entries)) {
            simplify_entry(*signature_, *input_, stage - sizes - 1, edits_);
        } else {
            return false;
        }
        if (stage == 0 && own_shrinks_ != nullptr) {
            own_shrinks_(*input_, edits_);
        }
        return true;
    }

    const Signature* signature_;
    std::shared_ptr<const Input> input_;
    OwnShrinks own_shrinks_;
    std::size_t stage_ = 0;
    Edits edits_;
};

}  // namespace

rc::Shrinkable<Input> shrinkable_input(const Signature& signature, Input input,
                                       OwnShrinks own_shrinks) {
    return rc::makeShrinkable<ShrinkingInput>(signature, std::move(input), own_shrinks);
}

}  // namespace lookback
