#include "generators/rapidcheck/shrinker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <tuple>

#include "generators/rapidcheck/shortening.hpp"

namespace lookback {
namespace {

// Up to this size, each of several equal entries is tried by itself. Past it, runs of entries are
// first tried together.
constexpr std::size_t small_argument = 32;
constexpr std::size_t most_runs = 16;
// Simplifying the entries of a case that stays larger than this would help nobody.
constexpr std::size_t most_simplified_entries = 2048;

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
    // Anything in the range is simpler than an `also` value.
    const bool is_extra = !range.holds(value);
    for (int places = -3; !is_extra && places <= most_places; ++places) {
        values.push_back(at_place(value, places, std::floor));
        values.push_back(at_place(value, places, std::ceil));
        if (places <= 0) {
            values.push_back(at_place(value / 2, places, std::trunc));
        }
    }
    values.push_back(std::abs(value));
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    std::erase_if(values, [&, limit = complexity(is_extra ? 0 : value)](double other) {
        return !range.holds(other) || (!is_extra && complexity(other) >= limit);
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

// Sets all of a large argument to the simplest value, then each half, each quarter and so on.
void blank_runs(const Signature& signature, const Input& input, std::size_t index, Edits& edits) {
    const Numbers& entries = input.arguments[index];
    const Range range = range_of(signature.arguments[index], input);
    const double blank = range.holds(0) ? 0 : 1;
    if (entries.size() <= small_argument || !range.holds(blank)) {
        return;
    }
    for (std::size_t runs = 1; runs <= most_runs; runs *= 2) {
        for (std::size_t run = 0; run < runs; ++run) {
            const std::size_t first = entries.size() * run / runs;
            const std::size_t count = entries.size() * (run + 1) / runs - first;
            if (std::ranges::any_of(std::span(entries).subspan(first, count),
                                    [&](double entry) { return entry != blank; })) {
                edits.emplace_back([=](Input& shrunk) {
                    std::fill_n(&shrunk.arguments[index][first], count, blank);
                });
            }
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
// Shrinks come in stages: one for each size, one for all entries at once, one for each argument and
// one for each entry.
class ShrinkingInput {
public:
    ShrinkingInput(const Signature& signature, Input input, OwnShrinks own_shrinks,
                   std::size_t first_stage)
        : signature_(&signature),
          input_(std::make_shared<const Input>(std::move(input))),
          own_shrinks_(own_shrinks),
          first_stage_(first_stage) {}

    Input value() const { return *input_; }
    rc::Seq<rc::Shrinkable<Input>> shrinks() const { return rc::makeSeq<ShrinkingInput>(*this); }

    rc::Maybe<rc::Shrinkable<Input>> operator()() {
        const std::size_t sizes = input_->sizes.size();
        const std::size_t stages = sizes + 1 + input_->arguments.size() +
                                   std::min(input_->entries(), most_simplified_entries);
        while (edits_.empty()) {
            if (stages_begun_ == stages) {
                return rc::Nothing;
            }
            stage_ = (first_stage_ + stages_begun_++) % stages;
            add_edits();
        }
        Input shrunk = *input_;
        edits_.front()(shrunk);
        edits_.pop_front();
        // After a change to entries it carries on from there and comes round to the sizes later,
        // since the edits that have just failed would mostly fail again.
        return rc::makeShrinkable<ShrinkingInput>(*signature_, std::move(shrunk), own_shrinks_,
                                                  stage_ > sizes ? stage_ : 0);
    }

private:
    void add_edits() {
        const std::size_t sizes = input_->sizes.size();
        const std::size_t arguments = input_->arguments.size();
        if (stage_ < sizes) {
            shorten(*signature_, *input_, stage_, edits_);
        } else if (stage_ == sizes) {
            shorten_with_care(*signature_, *input_, edits_);
            round_all(*signature_, *input_, edits_);
        } else if (stage_ <= sizes + arguments) {
            blank_runs(*signature_, *input_, stage_ - sizes - 1, edits_);
        } else {
            simplify_entry(*signature_, *input_, stage_ - sizes - arguments - 1, edits_);
        }
        if (stage_ == 0 && own_shrinks_ != nullptr) {
            own_shrinks_(*input_, edits_);
        }
    }

    const Signature* signature_;
    std::shared_ptr<const Input> input_;
    OwnShrinks own_shrinks_;
    std::size_t first_stage_;
    std::size_t stages_begun_ = 0;
    std::size_t stage_ = 0;
    Edits edits_;
};

}  // namespace

rc::Shrinkable<Input> shrinkable_input(const Signature& signature, Input input,
                                       OwnShrinks own_shrinks) {
    return rc::makeShrinkable<ShrinkingInput>(signature, std::move(input), own_shrinks, 0);
}

}  // namespace lookback
