#include "generators/sizing.hpp"

#include <algorithm>

#include "solution/size_formula.hpp"

namespace lookback {
namespace {

constexpr std::size_t small_choices = 6;
constexpr Range medium_lengths{8, 160};
constexpr std::size_t most_medium_entries = 600;

// Bounds on work_of a case.
constexpr double most_small_work = 2000;
constexpr double most_medium_work = 8000;

std::size_t within(const Size& size, std::size_t length) {
    return std::clamp(length, size.least, size.most);
}

// A size that is passed as a number and is no array's axis, such as a stride or a padding. Its
// smallest values are ordinary ones, and it adds little work.
bool is_setting(const Signature& signature, std::size_t size) {
    const auto has_axis = [&](const Argument& argument) {
        return std::ranges::find(argument.axes, size, &Axis::size) != argument.axes.end();
    };
    return std::ranges::find(signature.arguments, size, &Argument::size) !=
               signature.arguments.end() &&
           std::ranges::none_of(signature.arguments, has_axis);
}

// Shortens sizes in a random order, to no less than `floor`, until the case is cheap enough.
void trim(const Signature& signature, Lengths& lengths, std::vector<std::size_t> sizes,
          std::size_t floor, Random& random, const std::function<bool()>& is_cheap) {
    while (!sizes.empty() && !is_cheap()) {
        const auto chosen = sizes.begin() + static_cast<std::ptrdiff_t>(random.below(sizes.size()));
        std::size_t& length = lengths[*chosen];
        const std::size_t shorter =
            within(signature.sizes[*chosen], std::max(floor, length * 2 / 3));
        if (shorter < length) {
            length = shorter;
        } else {
            sizes.erase(chosen);
        }
    }
}

// A few items on each axis. A length that another size has is drawn again, up to twice.
Lengths small_sizes(const Signature& signature, Random& random) {
    Lengths lengths(signature.sizes.size());
    for (const std::size_t place : drawn_sizes(signature)) {
        const Size& size = signature.sizes[place];
        const bool setting = is_setting(signature, place);
        const std::size_t least = setting ? size.least : within(size, 2);
        std::size_t length = 0;
        for (std::size_t attempt = 0; attempt < (setting ? 1 : 3); ++attempt) {
            length = random.between(least, within(size, least + small_choices - 1));
            if (std::ranges::find(lengths, length) == lengths.end()) {
                break;
            }
        }
        lengths[place] = length;
    }
    const std::vector<std::size_t> axes = drawn_axes(signature);
    trim(signature, lengths, axes, 2, random,
         [&] { return work_of(lengths, axes) <= most_small_work; });
    return lengths;
}

void make_medium(const Signature& signature, Lengths& lengths, Random& random) {
    const std::vector<std::size_t> axes = drawn_axes(signature);
    for (const std::size_t size : axes) {
        const double length = geometric(medium_lengths.low, medium_lengths.high, random.unit());
        lengths[size] = within(signature.sizes[size], static_cast<std::size_t>(length));
    }
    trim(signature, lengths, axes, 2, random, [&] {
        return work_of(lengths, axes) <= most_medium_work &&
               (!complete_sizes(signature, lengths) ||
                bulk_of(signature, lengths) <= most_medium_entries);
    });
}

// Gives all axes the longest of their lengths, or a shorter one if there are too many axes for
// that.
void make_equal(const Signature& signature, Lengths& lengths) {
    const std::vector<std::size_t> axes = drawn_axes(signature);
    std::size_t shared = 0;
    for (const std::size_t size : axes) {
        shared = std::max(shared, lengths[size]);
    }
    do {
        for (const std::size_t size : axes) {
            lengths[size] = within(signature.sizes[size], shared);
        }
    } while (shared-- > 2 && shared < small_choices + 1 &&
             work_of(lengths, axes) > most_small_work);
}

// Shortens the axes that are not stretched.
void make_short(const Signature& signature, Lengths& lengths, const std::vector<Stretch>& stretches,
                Random& random) {
    std::vector<std::size_t> others = drawn_axes(signature);
    std::erase_if(others, [&](std::size_t size) {
        return std::ranges::find(stretches, size, &Stretch::size) != stretches.end();
    });
    for (const std::size_t size : others) {
        lengths[size] = within(signature.sizes[size], random.one_in(4) ? 3 : 2);
    }
    trim(signature, lengths, others, 1, random,
         [&] { return work_of(lengths, others) <= most_short_work; });
}

// Stretches the innermost axis of the argument that has the most axes. If that is a computed size,
// the last size in its formula is stretched instead.
std::vector<Stretch> longest_rows(const Signature& signature) {
    const auto widest = std::ranges::max_element(
        signature.arguments, {}, [](const Argument& argument) { return argument.axes.size(); });
    std::vector<std::size_t> sizes;
    if (!widest->axes.empty() && widest->axes.back().size) {
        sizes = {*widest->axes.back().size};
    }
    while (!sizes.empty() && signature.sizes[sizes.back()].is_computed()) {
        sizes = sizes_named_in(signature.sizes[sizes.back()].formula, signature.sizes);
    }
    const std::size_t most = sizes.empty() ? 0 : signature.sizes[sizes.back()].most;
    return sizes.empty() ? std::vector<Stretch>() : std::vector{Stretch{sizes.back(), most, most}};
}

}  // namespace

std::vector<std::size_t> drawn_sizes(const Signature& signature) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < signature.sizes.size(); ++place) {
        if (!signature.sizes[place].is_computed()) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<std::size_t> drawn_axes(const Signature& signature) {
    std::vector<std::size_t> sizes = drawn_sizes(signature);
    std::erase_if(sizes, [&](std::size_t size) { return is_setting(signature, size); });
    return sizes;
}

double work_of(const Lengths& lengths, const std::vector<std::size_t>& sizes) {
    double work = 1;
    for (const std::size_t size : sizes) {
        work *= static_cast<double>(std::max<std::size_t>(lengths[size], 1));
    }
    return work;
}

Lengths choose_sizes(const Signature& signature, const Sizing& sizing, Random& random) {
    Lengths lengths = small_sizes(signature, random);
    const std::vector<Stretch> stretches =
        sizing.kind == Sizing::long_rows ? longest_rows(signature) : sizing.stretches;
    if (sizing.kind == Sizing::medium) {
        make_medium(signature, lengths, random);
    } else if (sizing.kind == Sizing::equal) {
        make_equal(signature, lengths);
    } else if (sizing.kind == Sizing::long_rows || sizing.kind == Sizing::stretches_among_short) {
        make_short(signature, lengths, stretches, random);
    }
    for (const std::size_t place : drawn_sizes(signature)) {
        const Size& size = signature.sizes[place];
        if (sizing.kind == Sizing::exactly) {
            lengths[place] = within(size, sizing.length);
        } else if (sizing.kind == Sizing::largest) {
            lengths[place] = size.most;
        } else if (sizing.kind == Sizing::some_smallest && random.one_in(2)) {
            lengths[place] = size.least;
        }
    }
    for (const auto& [size, least, most] : stretches) {
        lengths[size] = within(signature.sizes[size], random.between(least, most));
    }
    std::vector<std::size_t> kept(stretches.size());
    std::ranges::transform(stretches, kept.begin(), &Stretch::size);
    return nearest_legal_sizes(signature, lengths, kept, random);
}

std::size_t bulk_of(const Signature& signature, const Lengths& lengths) {
    const Input empty{lengths};
    std::size_t largest = 0;
    for (const Argument& argument : signature.arguments) {
        largest = std::max(largest, empty.count(argument.axes));
    }
    return largest;
}

}  // namespace lookback
