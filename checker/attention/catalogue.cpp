#include "checker/attention/catalogue.hpp"

#include <iterator>
#include <stdexcept>
#include <string>

namespace lookback {

const std::vector<Mistake>& mistakes() {
    static const std::vector<Mistake> all = [] {
        std::vector<Mistake> joined;
        for (const auto list : {dot_mistakes, scale_mistakes, shift_mistakes, exp_mistakes,
                                sum_mistakes, output_mistakes, shortcut_mistakes}) {
            std::ranges::move(list(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

const Mistake& mistake_named(std::string_view id) {
    const auto found = std::ranges::find(mistakes(), id, &Mistake::id);
    if (found == mistakes().end()) {
        throw std::out_of_range("no mistake is called " + std::string(id));
    }
    return *found;
}

}  // namespace lookback
