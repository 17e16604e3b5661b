#include "judge/exercises/manifest_sizes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <stdexcept>

#include "generators/legal_sizes.hpp"
#include "judge/exercises/manifest.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"
#include "solution/numbers.hpp"
#include "solution/size_formula.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_sizes = 32;
constexpr std::size_t longest_identifier = 64;

bool has_axis(const std::vector<Axis>& axes, std::size_t size) {
    return std::ranges::find(axes, size, &Axis::size) != axes.end();
}

bool is_shown(const Signature& signature, std::size_t size) {
    return std::ranges::any_of(signature.arguments, [&](const Argument& argument) {
        return has_axis(argument.axes, size) || argument.size == size;
    });
}

bool bounds_index(const Signature& signature, std::size_t size) {
    return std::ranges::any_of(signature.arguments,
                               [&](const Argument& argument) { return argument.of.size == size; });
}

// Marks the sizes that are chosen, and all those that they are computed from.
std::vector<bool> with_their_inputs(const Signature& signature,
                                    const std::function<bool(std::size_t)>& is_chosen) {
    const std::vector<Size>& sizes = signature.sizes;
    std::vector<bool> marked(sizes.size());
    for (std::size_t size = sizes.size(); size-- > 0;) {
        marked[size] = marked[size] || is_chosen(size);
        if (marked[size] && sizes[size].is_computed()) {
            for (const std::size_t input : sizes_named_in(sizes[size].formula, sizes)) {
                marked[input] = true;
            }
        }
    }
    return marked;
}

}  // namespace

std::string read_name(const TomlValue& value) {
    std::string name = value.text();
    const auto is_name_letter = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_';
    };
    if (name.empty() || name.size() > longest_identifier ||
        std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        !std::ranges::all_of(name, is_name_letter)) {
        value.must_be(
            "a name that every language takes: a letter, then letters, digits and underscores");
    }
    return name;
}

std::pair<TomlValue, TomlValue> read_range_ends(const TomlValue& value) {
    constexpr std::string_view wanted = "two numbers, the lower first, such as [1, 100]";
    constexpr Range any{-HUGE_VAL, HUGE_VAL};
    const std::vector<TomlValue> ends = value.list(wanted);
    if (ends.size() != 2 || ends[0].number(any) > ends[1].number(any)) {
        value.must_be(wanted);
    }
    return {ends[0], ends[1]};
}

std::vector<std::string> unused_sizes(const Signature& signature) {
    const std::vector<bool> used = with_their_inputs(signature, [&](std::size_t size) {
        return is_shown(signature, size) || bounds_index(signature, size) ||
               has_axis(signature.result, size);
    });
    std::vector<std::string> names;
    for (std::size_t place = 0; place < used.size(); ++place) {
        const Size& size = signature.sizes[place];
        // A computed size with a range of its own is a rule for the sizes that it is made from.
        const bool is_rule = size.is_computed() && size.most != max_computed_size &&
                             std::ranges::all_of(sizes_named_in(size.formula, signature.sizes),
                                                 [&](std::size_t input) { return used[input]; });
        if (!used[place] && !is_rule) {
            names.push_back(size.name);
        }
    }
    return names;
}

SizeReader::SizeReader(const TomlValue& manifest, const std::vector<std::string>& left_out,
                       Signature& signature)
    : signature_(signature) {
    if (const auto sizes = manifest.find("sizes")) {
        const std::string wanted = fmt::format(
            R"(a list of up to {}, such as [{{ name = "n", range = [1, 100] }}])", most_sizes);
        places_ = sizes->list(wanted);
        if (places_.size() > most_sizes) {
            sizes->must_be(wanted);
        }
    }
    std::erase_if(places_, [&](const TomlValue& table) {
        return std::ranges::count(left_out, table.require("name", R"("n")").text()) > 0;
    });
    for (const TomlValue& table : places_) {
        read_size(table);
    }
    for (std::size_t place = 0; place < places_.size(); ++place) {
        if (const auto formula = places_[place].find("value")) {
            check_formula(*formula, place);
        }
    }
}

void SizeReader::read_size(const TomlValue& table) {
    table.allow_keys({"name", "range", "value"});
    const TomlValue name = table.require("name", R"("n")");
    Size size{.name = read_name(name), .least = 0, .most = max_computed_size};
    if (std::ranges::find(signature_.sizes, size.name, &Size::name) != signature_.sizes.end()) {
        name.refuse(fmt::format("two sizes are called `{}`; rename one", size.name));
    }
    const auto formula = table.find("value");
    if (formula && (!formula->is_text() || trimmed(formula->text()).empty())) {
        formula->must_be(R"(a formula in quotes, such as "2 * n")");
    }
    size.formula = formula ? trimmed(formula->text()) : "";
    if (!formula || table.find("range")) {
        const auto [least, most] = read_range_ends(table.require("range", "[1, 100]"));
        size.least = least.whole_number({0, max_input_entries});
        size.most = most.whole_number({0, max_input_entries});
    }
    signature_.sizes.push_back(std::move(size));
}

void SizeReader::check_formula(const TomlValue& value, std::size_t place) const {
    const std::vector<Size>& sizes = signature_.sizes;
    try {
        for (const std::size_t used : sizes_named_in(sizes[place].formula, sizes)) {
            if (sizes[used].is_computed() && used >= place) {
                throw std::invalid_argument(
                    used == place ? "a size cannot be computed from itself"
                                  : fmt::format("`{}` is not computed yet; move it above `{}`",
                                                sizes[used].name, sizes[place].name));
            }
        }
    } catch (const std::invalid_argument& error) {
        const std::string_view problem = error.what();
        const bool is_one_name = problem.find('`' + sizes[place].formula + '`') != problem.npos;
        value.refuse(is_one_name ? problem
                                 : fmt::format("in the formula {}, {}",
                                               quoted_word(sizes[place].formula), problem));
    }
}

std::size_t SizeReader::size(const TomlValue& value) {
    std::vector<Size>& sizes = signature_.sizes;
    const std::string text(trimmed(value.text()));
    const std::size_t place = std::ranges::find(sizes, text, &Size::name) - sizes.begin();
    if (place == sizes.size()) {
        // It has no name until it is checked, so that an unknown name does not find itself.
        sizes.push_back({.least = 0, .most = max_computed_size, .formula = text});
        places_.push_back(value);
        check_formula(value, place);
        sizes.back().name = text;
    }
    return place;
}

Axis SizeReader::axis(const TomlValue& value) {
    if (!value.is_text()) {
        return {.constant = value.whole_number({1, max_input_entries})};
    }
    const std::size_t place = size(value);
    Size& found = signature_.sizes[place];
    if (found.most == 0) {
        value.refuse(
            fmt::format("an axis has at least one item, but `{}` is always 0; widen its "
                        "range",
                        found.name));
    }
    found.least = std::max<std::size_t>(found.least, 1);
    return {place};
}

std::vector<Axis> SizeReader::shape(const TomlValue& value) {
    const std::string wanted = fmt::format(
        R"(a list of up to {} sizes or lengths, such as ["n", 3], or [] for one number)", max_axes);
    const std::vector<TomlValue> items = value.list(wanted);
    if (items.size() > max_axes) {
        value.must_be(wanted);
    }
    std::vector<Axis> axes;
    axes.reserve(items.size());
    for (const TomlValue& item : items) {
        axes.push_back(axis(item));
    }
    return axes;
}

void SizeReader::check(const std::vector<TomlValue>& shapes) const {
    check_each_is_known();
    check_some_are_legal();
    check_entries(shapes);
}

// A function learns a size from its arguments: from a shape, from one that passes it, or by working
// back from a size that is computed from it.
void SizeReader::check_each_is_known() const {
    const std::vector<Size>& sizes = signature_.sizes;
    const std::vector<bool> known =
        with_their_inputs(signature_, [&](std::size_t size) { return is_shown(signature_, size); });
    const std::vector<bool> needed = with_their_inputs(
        signature_, [&](std::size_t size) { return has_axis(signature_.result, size); });
    const std::vector<bool> bounds = with_their_inputs(
        signature_, [&](std::size_t size) { return bounds_index(signature_, size); });
    for (std::size_t size = 0; size < sizes.size(); ++size) {
        if (!sizes[size].is_computed() && !known[size] && (needed[size] || !bounds[size])) {
            places_[size].refuse(fmt::format(
                "no argument's shape has the size `{0}`, so a function could not know it; put it "
                "in a shape, or add the argument {{ name = \"{0}\", size = \"{0}\" }}",
                sizes[size].name));
        }
    }
}

void SizeReader::check_some_are_legal() const {
    if (smallest_legal_sizes(signature_)) {
        return;
    }
    Lengths lengths;
    for (const Size& size : signature_.sizes) {
        lengths.push_back(size.least);
    }
    const std::size_t broken = compute_sizes(signature_, lengths).value();
    places_[broken].refuse(fmt::format(
        "no sizes were found that suit every formula. At the low ends of the ranges, {}; change "
        "the formula or the ranges",
        broken_size_rule(signature_, lengths).value()));
}

void SizeReader::check_entries(const std::vector<TomlValue>& shapes) const {
    const auto refuse = [&](const TomlValue& shape, const Lengths& lengths, double entries,
                            std::size_t limit) {
        std::vector<std::string> drawn;
        for (std::size_t size = 0; size < lengths.size(); ++size) {
            if (!signature_.sizes[size].is_computed()) {
                drawn.push_back(fmt::format("{} = {}", signature_.sizes[size].name, lengths[size]));
            }
        }
        shape.refuse(
            fmt::format("at the largest sizes this makes {:.0f} numbers, and the limit is {}; {}",
                        entries, limit,
                        drawn.empty() ? "shorten it"
                                      : fmt::format("lower the ranges in `sizes`, which allow {}",
                                                    fmt::join(drawn, ", "))));
    };
    const std::vector<Argument>& arguments = signature_.arguments;
    Lengths largest = sizes_with_most(
        signature_, [&](const Lengths& lengths) { return entries_at(signature_, lengths); });
    double entries = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        entries += entries_at(arguments[index].axes, largest);
        if (entries > max_input_entries) {
            refuse(shapes[index], largest, entries, max_input_entries);
        }
    }
    largest = sizes_with_most(
        signature_, [&](const Lengths& lengths) { return entries_at(signature_.result, lengths); });
    entries = entries_at(signature_.result, largest);
    if (entries > max_result_entries) {
        refuse(shapes.back(), largest, entries, max_result_entries);
    }
}

}  // namespace lookback
