#include "judge/languages/python/python_array_kinds.hpp"

#include <algorithm>
#include <vector>

namespace lookback::python {
namespace {

bool has_raised(const Attempt& attempt) {
    return !attempt.raised.position.empty();
}

bool gets_past(const Attempt& rival, const Attempt& likelier) {
    if (!has_raised(likelier)) {
        return likelier.reach >= Reach::wrong_shape && rival.reach > likelier.reach;
    }
    // A rival that passes a mistake in arithmetic only hides it, as NumPy does a division by zero.
    if (likelier.raised.cause == Raised::Cause::own_mistake ||
        rival.raised.cause == Raised::Cause::argument_type) {
        return false;
    }
    // Where both fail, the one whose types suit the operation has got a little further.
    if (rival.raised.position == likelier.raised.position) {
        return likelier.raised.cause == Raised::Cause::argument_type &&
               rival.raised.cause == Raised::Cause::own_mistake;
    }
    return has_raised(rival) ? rival.raised.position > likelier.raised.position
                             : rival.reach > Reach::failed;
}

std::string_view last_problem(const Readings::Tried& tried) {
    const std::vector<Answer>& answers = tried.built.example_answers;
    return answers.empty() ? std::string_view() : answers.back().problem;
}

}  // namespace

std::size_t meant_attempt(std::span<const Readings::Tried> tried) {
    std::size_t most_passed = 0;
    std::vector<ArrayKind> kinds;
    for (const Readings::Tried& one : tried) {
        most_passed = std::max(most_passed, one.attempt.examples_passed);
        kinds = kinds.empty() ? one.attempt.raised.kinds : kinds;
    }
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tried.size(); ++place) {
        if (tried[place].attempt.examples_passed == most_passed) {
            places.push_back(place);
        }
    }
    if (places.front() == 0 && tried.front().attempt.facts.kind != ArrayKind::lists) {
        return 0;
    }

    const auto rank = [&](std::size_t place) {
        return std::ranges::find(kinds, tried[place].attempt.facts.kind) - kinds.begin();
    };
    std::ranges::stable_sort(places, {}, rank);
    std::size_t meant = places.front();
    for (const std::size_t place : places) {
        const bool is_possible = kinds.empty() || rank(place) < std::ssize(kinds);
        if (is_possible && gets_past(tried[place].attempt, tried[meant].attempt)) {
            meant = place;
        }
    }
    // Where lists fail in just the same way, the plain reading needs no explaining.
    const bool same_as_plain = tried.front().attempt.examples_passed == most_passed &&
                               has_raised(tried[meant].attempt) &&
                               last_problem(tried[meant]) == last_problem(tried.front());
    return same_as_plain ? 0 : meant;
}

}  // namespace lookback::python
