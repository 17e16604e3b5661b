#include "generators/sizing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "solution/size_formula.hpp"

namespace lookback {
namespace {

constexpr std::size_t small_choices = 6;
constexpr std::size_t narrowest_tile = 8;
constexpr std::size_t widest_tile = 256;
constexpr Range medium_lengths{8, 160};
constexpr std::size_t most_medium_entries = 600;

// Bounds on a case's work: the product of its sizes, which is about what naive loops cost.
constexpr double most_short_work = 12;
constexpr double most_small_work = 2000;
constexpr double most_medium_work = 8000;
constexpr double most_shared_rung_work = 256;
constexpr double most_whole_tiles_work = 1024;
constexpr double most_middling_work = 4096;
constexpr std::size_t most_middling_pairs = 6;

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

// With many sizes, even a few each would be costly, so they get a shorter length.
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

// The size that gives the argument with the most axes its innermost one, at its largest.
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

std::vector<Stretch> rungs_of(const Signature& signature, std::size_t place) {
    Size size = signature.sizes[place];
    if (size.is_computed()) {
        const auto length = [&](const Lengths& lengths) {
            return static_cast<double>(lengths[place]);
        };
        size.most = 1 + std::min(sizes_with_most(signature, length)[place], max_input_entries);
    }
    std::vector<Stretch> rungs;
    for (std::size_t power = narrowest_tile; power - 1 <= size.most; power *= 2) {
        for (const auto& [least, most] : {std::pair(power - 1, power - 1),
                                          {power, power},
                                          {power + 1, power + 1},
                                          {power + 2, 2 * power - 2}}) {
            // The largest length has cases of its own.
            if (least < size.most && most >= size.least && size.least < size.most) {
                rungs.push_back(
                    {place, std::max(least, size.least), std::min(most, size.most - 1)});
            }
        }
    }
    // A formula such as 4 * h cannot come to every length.
    std::erase_if(rungs, [&](const Stretch& rung) {
        Random random(0);
        return size.is_computed() && rung.least == rung.most &&
               choose_sizes(signature, {Sizing::stretches_among_short, 0, {rung}}, random)[place] !=
                   rung.least;
    });
    return rungs;
}

// Doubles the sizes in turn, for as long as the work allows and each stays below its limit.
Sizing grown_together(const Signature& signature, const std::vector<std::size_t>& sizes,
                      double most_work, bool past_tile) {
    Lengths powers(signature.sizes.size(), 2);
    const std::vector<std::size_t> axes = drawn_axes(signature);
    const double others = std::min(work_of(powers, axes) / work_of(powers, sizes), most_short_work);
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const std::size_t size : sizes) {
            if (2 * powers[size] < signature.sizes[size].most &&
                2 * work_of(powers, sizes) * others <= most_work) {
                powers[size] *= 2;
                has_grown = true;
            }
        }
    }
    Sizing sizing{Sizing::stretches_among_short};
    for (const std::size_t size : sizes) {
        const std::size_t power = powers[size];
        sizing.stretches.push_back(
            {size, past_tile ? power + 1 : power, past_tile ? power + 1 + power / 8 : power});
    }
    return sizing;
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

std::vector<Sizing> ladder_sizings(const Signature& signature) {
    std::vector<Stretch> rungs;
    for (std::size_t size = 0; size < signature.sizes.size(); ++size) {
        std::ranges::copy(rungs_of(signature, size), std::back_inserter(rungs));
    }
    std::ranges::stable_sort(rungs, std::greater(), &Stretch::most);
    // Two stretched sizes could break a formula that either alone would keep.
    const bool may_share = std::ranges::none_of(signature.sizes, &Size::is_computed);
    std::vector<Sizing> sizings;
    for (const Stretch& rung : rungs) {
        const auto partner = std::ranges::find_if(sizings, [&](const Sizing& sizing) {
            const Stretch& first = sizing.stretches.front();
            return may_share && sizing.stretches.size() == 1 && first.size != rung.size &&
                   static_cast<double>(first.most * rung.most) <= most_shared_rung_work;
        });
        if (partner == sizings.end()) {
            sizings.push_back({.kind = Sizing::stretches_among_short, .stretches = {rung}});
        } else {
            partner->stretches.push_back(rung);
        }
    }
    std::ranges::reverse(sizings);
    return sizings;
}

std::vector<Sizing> middling_sizings(const Signature& signature) {
    std::vector<std::size_t> sizes = drawn_axes(signature);
    std::erase_if(sizes,
                  [&](std::size_t size) { return signature.sizes[size].most <= narrowest_tile; });
    if (sizes.size() < 2) {
        return {};
    }
    std::vector<Sizing> sizings{grown_together(signature, sizes, most_whole_tiles_work, false),
                                grown_together(signature, sizes, most_middling_work, true)};
    // Among more than two, each gets too little. The last sizes are usually the inner axes.
    for (std::size_t second = sizes.size(); sizes.size() > 2 && second-- > 0;) {
        for (std::size_t first = second; first-- > 0 && sizings.size() < 2 + most_middling_pairs;) {
            sizings.push_back(
                grown_together(signature, {sizes[first], sizes[second]}, most_middling_work, true));
        }
    }
    return sizings;
}

std::optional<Sizing> one_past_tile(const Signature& signature, std::size_t size) {
    const Size& limits = signature.sizes[size];
    for (std::size_t power = widest_tile; power >= narrowest_tile; power /= 2) {
        if (!limits.is_computed() && power + 1 == within(limits, power + 1)) {
            return Sizing{.kind = Sizing::stretches_among_short,
                          .stretches = {{size, power + 1, power + 1}}};
        }
    }
    return std::nullopt;
}

std::size_t any_length(std::size_t most, Random& random) {
    // Every octave up to a few tiles is as likely as the next. Each one after that is half so.
    const auto octaves = static_cast<std::size_t>(std::bit_width(std::min(most, 2 * widest_tile)));
    std::size_t power = std::size_t{1}
                        << random.between(std::min<std::size_t>(3, octaves - 1), octaves - 1);
    while (power >= 2 * widest_tile && 2 * power <= most && random.one_in(2)) {
        power *= 2;
    }
    const std::size_t length = random.between(power, std::min(2 * power - 1, most));
    std::size_t tile = std::min(power, narrowest_tile);
    while (tile < std::min(power, widest_tile) && !random.one_in(3)) {
        tile *= 2;
    }
    const std::size_t neighbour = length / tile * tile + random.below(3) - 1;
    return random.one_in(3) ? length : std::clamp<std::size_t>(neighbour, 1, most);
}

Sizing any_sizing(const Signature& signature, Random& random) {
    const std::vector<std::size_t> sizes = drawn_sizes(signature);
    if (sizes.empty() || random.one_in(4096)) {
        return {Sizing::largest};
    }
    const auto any_stretch = [&](bool is_largest) {
        const std::size_t size = sizes[random.below(sizes.size())];
        const std::size_t most = signature.sizes[size].most;
        const std::size_t length = is_largest || most == 0 ? most : any_length(most, random);
        return Stretch{size, length, length};
    };
    if (random.one_in(128)) {
        return {.kind = Sizing::stretches_among_small, .stretches = {any_stretch(true)}};
    }
    if (random.one_in(128)) {
        const Stretch first = any_stretch(false);
        return {.kind = Sizing::stretches_among_short, .stretches = {first, any_stretch(false)}};
    }
    if (random.one_in(6)) {
        return {.kind = Sizing::stretches_among_short, .stretches = {any_stretch(false)}};
    }
    if (random.one_in(16)) {
        return {Sizing::medium};
    }
    constexpr std::array usual{Sizing::small, Sizing::small,   Sizing::small,
                               Sizing::equal, Sizing::exactly, Sizing::some_smallest};
    const Sizing::Kind kind = usual[random.below(usual.size())];
    return {kind, random.between(1, 3)};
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
