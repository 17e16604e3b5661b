#include "checker/sample_diagnoser.hpp"

#include <algorithm>
#include <cmath>

#include "checker/check.hpp"
#include "checker/closeness.hpp"

namespace lookback {
namespace {

// A wrong answer can be far larger than any right one, and is then compared by its leading digits.
constexpr double relative_allowance = 1e-9;
// So many predicted wrong answers are evidence enough.
constexpr std::size_t enough_predictions = 4;
// Rounding alone does not turn an error of this many tolerances into a right answer very often.
constexpr double clear_miss = 10;

// Where NumPy and JavaScript give NaN or infinity, plain Python raises an error. All are one thing.
bool has_no_answer(std::span<const double> numbers) {
    return numbers.empty() || !all_finite(numbers);
}

// Whether two answers that both hold NaN or infinity have the same numbers everywhere else, and
// among those one that is not zero.
bool agree_in_part(const Tolerance& sameness, std::span<const double> predicted,
                   std::span<const double> got) {
    if (predicted.size() != got.size()) {
        return false;
    }
    Numbers predicted_part;
    Numbers got_part;
    for (std::size_t index = 0; index < got.size(); ++index) {
        if (std::isfinite(predicted[index]) || std::isfinite(got[index])) {
            predicted_part.push_back(predicted[index]);
            got_part.push_back(got[index]);
        }
    }
    return !has_no_answer(predicted_part) && all_close(sameness, predicted_part, got_part) &&
           !all_close(sameness, Numbers(got_part.size()), got_part);
}

class SampleDiagnoser : public Diagnoser {
public:
    SampleDiagnoser(const Tolerance& tolerance, const std::vector<WrongSample>& samples,
                    StartSample start)
        : start_(std::move(start)),
          tolerance_(tolerance),
          sameness_{tolerance.absolute, std::max(tolerance.relative, relative_allowance)} {
        for (const WrongSample& sample : samples) {
            matches_.push_back({&sample});
        }
    }

    void observe(const Probe& probe, std::span<const double> got) override {
        std::size_t kept = 0;
        for (Match& match : matches_) {
            if (explains(match, probe, got)) {
                matches_[kept++] = match;
            }
        }
        matches_.resize(kept);
    }

    bool would_learn_from(const Probe& probe) const override {
        return std::ranges::any_of(matches_, [&](const Match& match) {
            const Numbers& predicted = match.sample->answers[probe.number].numbers;
            const Numbers& first = matches_.front().sample->answers[probe.number].numbers;
            return answers_differ(sameness_, first, predicted) ||
                   (match.predicted < enough_predictions &&
                    !all_close(tolerance_, probe.expected, predicted));
        });
    }

    bool has_suspects() const override { return !matches_.empty(); }

    std::optional<Suspect> conclusion() const override {
        std::vector<Match> proven;
        std::ranges::copy_if(matches_, std::back_inserter(proven), [](const Match& match) {
            // Code that fails on everything looks like any mistake that does, for whatever reason.
            return match.predicted > match.false_alarms && match.explained_numbers;
        });
        // A sample that fits as it stands leaves no room for one that only its noise excuses.
        if (std::ranges::any_of(proven, [](const Match& match) { return match.excused == 0; })) {
            std::erase_if(proven, [](const Match& match) { return match.excused > 0; });
        }
        const auto is_rival = [&](const Match& match) {
            return match.sample->suspect.diagnosis.id !=
                   proven.front().sample->suspect.diagnosis.id;
        };
        if (proven.empty() || std::ranges::any_of(proven, is_rival)) {
            return std::nullopt;
        }
        Suspect suspect = proven.front().sample->suspect;
        suspect.approximate = proven.front().excused > 0;
        suspect.answer = start_(suspect.key);
        return suspect;
    }

private:
    // How one sample has fared so far.
    struct Match {
        const WrongSample* sample;
        std::size_t predicted = 0;       // answers on which both are wrong
        std::size_t false_alarms = 0;    // right answers where the sample is clearly wrong
        std::size_t excused = 0;         // answers that differ from the sample's, within its noise
        bool explained_numbers = false;  // and not only crashes and NaN
    };

    bool explains(Match& match, const Probe& probe, std::span<const double> got) const {
        const auto& [predicted, noise] = match.sample->answers[probe.number];
        const bool right = all_close(tolerance_, probe.expected, got);
        const double error = error_in_tolerances(tolerance_, probe.expected, predicted);
        const bool same =
            has_no_answer(got) ? has_no_answer(predicted) : all_close(sameness_, predicted, got);
        if (!same) {
            const Tolerance loose{sameness_.absolute + sample_noise_margin * noise,
                                  sameness_.relative};
            if (std::isfinite(noise) && !all_close(loose, predicted, got)) {
                return false;
            }
            ++match.excused;
        }
        match.explained_numbers |= !has_no_answer(got) || agree_in_part(sameness_, predicted, got);
        match.predicted += !right && error > 1 ? 1 : 0;
        match.false_alarms += right && error > clear_miss ? 1 : 0;
        return true;
    }

    StartSample start_;
    Tolerance tolerance_;
    Tolerance sameness_;
    std::vector<Match> matches_;
};

}  // namespace

std::unique_ptr<Diagnoser> make_sample_diagnoser(const Tolerance& tolerance,
                                                 const std::vector<WrongSample>& samples,
                                                 StartSample start) {
    return std::make_unique<SampleDiagnoser>(tolerance, samples, std::move(start));
}

}  // namespace lookback
