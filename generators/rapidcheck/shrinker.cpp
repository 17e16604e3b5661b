#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <functional>
#include <memory>
#include <numeric>
#include <tuple>

#include "generators/rapidcheck/arbitrary.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// Candidates are made only when asked for, since one can be two megabytes.
using Edit = std::function<void(Case&)>;
using Edits = std::deque<Edit>;

// Calls remove(first, count) for halves, then for ever smaller runs at either end, and in a short
// list for every single item.
template <typename Remove>
void for_each_run(std::size_t size, Remove remove) {
    for (std::size_t count = size / 2; count > 0; count /= 2) {
        remove(size - count, count);
        remove(0, count);
    }
    for (std::size_t item = 1; size <= 16 && item + 1 < size; ++item) {
        remove(item, 1);
    }
}

void drop_keys(const Case& input, Edits& edits) {
    for_each_run(input.key_count(), [&](std::size_t first, std::size_t count) {
        edits.emplace_back([=](Case& shrunk) {
            const auto start = shrunk.keys.begin() + std::ptrdiff_t(first * shrunk.dimension());
            shrunk.keys.erase(start, start + std::ptrdiff_t(count * shrunk.dimension()));
        });
    });
}

void drop_columns(const Case& input, Edits& edits) {
    const std::size_t dimension = input.dimension();
    for_each_run(dimension, [&](std::size_t first, std::size_t count) {
        edits.emplace_back([=](Case& shrunk) {
            for (std::vector<double>* entries : {&shrunk.query, &shrunk.keys}) {
                std::size_t kept = 0;
                for (std::size_t at = 0; at < entries->size(); ++at) {
                    if (at % dimension < first || at % dimension >= first + count) {
                        (*entries)[kept++] = (*entries)[at];
                    }
                }
                entries->resize(kept);
            }
        });
    });
}

// The same scores from one column. A fault that depends on the scores survives this, where
// dropping any column would lose it.
void flatten(const Case& input, Edits& edits) {
    std::vector<double> dots;
    double largest = 0;
    for (std::size_t key = 0; key < input.key_count(); ++key) {
        dots.push_back(std::inner_product(input.query.begin(), input.query.end(),
                                          input.key(key).begin(), 0.0));
        largest = std::max(largest, std::abs(dots.back()));
    }
    for (std::size_t dimension = 1; dimension <= 2 && dimension < input.dimension(); ++dimension) {
        const double ratio =
            std::sqrt(static_cast<double>(dimension) / static_cast<double>(input.dimension()));
        const double factor = largest * ratio <= limits::max_entry ? 1 : limits::max_entry;
        edits.emplace_back([=](Case& shrunk) {
            shrunk = {std::vector<double>(dimension), std::vector<double>(dots.size() * dimension)};
            shrunk.query[0] = factor;
            for (std::size_t key = 0; key < dots.size(); ++key) {
                shrunk.keys[key * dimension] =
                    std::clamp(dots[key] * ratio / factor, -limits::max_entry, limits::max_entry);
            }
        });
    }
}

constexpr int most_places = 12;

// To a multiple of 10^-places, by `round`. Never negative zero.
double at_place(double value, int places, double (*round)(double)) {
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

std::vector<double> simpler_values(double value) {
    std::vector<double> values{0, 1, -1};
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
    std::erase_if(values,
                  [limit = complexity(value)](double other) { return complexity(other) >= limit; });
    std::ranges::sort(values, {}, complexity);
    return values;
}

void round_all(const Case& input, Edits& edits) {
    for (const int places : {0, 1, 3, 6}) {
        const auto rounded = [=](double entry) { return at_place(entry, places, std::round); };
        const auto changes = [&](double entry) { return rounded(entry) != entry; };
        if (std::ranges::any_of(input.query, changes) || std::ranges::any_of(input.keys, changes)) {
            edits.emplace_back([=](Case& shrunk) {
                std::ranges::transform(shrunk.query, shrunk.query.begin(), rounded);
                std::ranges::transform(shrunk.keys, shrunk.keys.begin(), rounded);
            });
        }
    }
}

// Simplifies one entry together with all equal entries of the keys, which keeps ties and tails
// whole, and in a small case by itself too.
void simplify_entry(const Case& input, std::size_t at, Edits& edits) {
    const bool in_query = at < input.dimension();
    const std::size_t index = in_query ? at : at - input.dimension();
    const double value = in_query ? input.query[index] : input.keys[index];
    const bool shared = !in_query && std::ranges::count(input.keys, value) > 1;
    const bool leads = shared && &*std::ranges::find(input.keys, value) == &input.keys[index];
    const bool alone = !shared || input.keys.size() <= 32;
    if (!leads && !alone) {
        return;
    }
    for (const double simpler : simpler_values(value)) {
        if (leads && value != 0) {
            edits.emplace_back(
                [=](Case& shrunk) { std::ranges::replace(shrunk.keys, value, simpler); });
        }
        if (alone) {
            edits.emplace_back(
                [=](Case& shrunk) { (in_query ? shrunk.query : shrunk.keys)[index] = simpler; });
        }
    }
}

// The shrinks of one case, boldest first, as an rc::Seq.
class Shrinks {
public:
    explicit Shrinks(std::shared_ptr<const Case> input) : input_(std::move(input)) {}

    rc::Maybe<rc::Shrinkable<Case>> operator()() {
        constexpr std::array bold_stages{drop_keys, flatten, drop_columns, round_all};
        constexpr std::size_t most_entries = 2048;
        const std::size_t entries =
            std::min(input_->dimension() + input_->keys.size(), most_entries);
        for (; edits_.empty(); ++stage_) {
            if (stage_ < bold_stages.size()) {
                bold_stages[stage_](*input_, edits_);
            } else if (stage_ - bold_stages.size() < entries) {
                simplify_entry(*input_, stage_ - bold_stages.size(), edits_);
            } else {
                return rc::Nothing;
            }
        }
        Case shrunk = *input_;
        edits_.front()(shrunk);
        edits_.pop_front();
        return shrinkable_case(std::move(shrunk));
    }

private:
    std::shared_ptr<const Case> input_;
    std::size_t stage_ = 0;
    Edits edits_;
};

class ShrinkableCase {
public:
    explicit ShrinkableCase(Case input) : input_(std::make_shared<const Case>(std::move(input))) {}

    Case value() const { return *input_; }
    rc::Seq<rc::Shrinkable<Case>> shrinks() const { return rc::makeSeq<Shrinks>(input_); }

private:
    std::shared_ptr<const Case> input_;
};

}  // namespace

rc::Shrinkable<Case> shrinkable_case(Case input) {
    return rc::makeShrinkable<ShrinkableCase>(std::move(input));
}

}  // namespace lookback
