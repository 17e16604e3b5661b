#include "generators/tile_sizings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lookback {
namespace {

constexpr std::size_t narrowest_tile = 8;
constexpr std::size_t widest_tile = 256;

// Bounds on work_of a case.
constexpr double most_shared_rung_work = 256;
constexpr double most_whole_tiles_work = 1024;
constexpr double most_middling_work = 4096;
constexpr std::size_t most_middling_pairs = 6;

// One size's steps of the ladder: each power of two, its neighbours, and the rest of its octave.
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
    // More than two sizes cannot all grow long, so pairs get cases too. The last sizes come first,
    // because they are usually the inner axes.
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
        if (!limits.is_computed() && limits.least <= power + 1 && power + 1 <= limits.most) {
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

}  // namespace lookback
