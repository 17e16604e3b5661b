#include "generators/signature_families.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "generators/sizing.hpp"
#include "generators/textures.hpp"

namespace lookback {
namespace {

// How arguments of one shape are related. Distances and losses go wrong where their two arguments
// are the same or nearly so, and angles and correlations where one is a multiple of the other.
enum class Pairing { independent, equal, nearly_equal, proportional, opposite };

struct TextureFamily {
    std::string_view group;
    std::string_view name;
    std::string_view purpose;
    textures::Texture texture;
    std::vector<Sizing> sizings;  // of its cases in the suite, in the order of the sweep
    Pairing pairing = Pairing::independent;
};

const std::vector<TextureFamily>& texture_families() {
    constexpr Sizing s{Sizing::small};
    constexpr Sizing m{Sizing::medium};
    constexpr Sizing wide{Sizing::long_rows};
    constexpr Sizing equal{Sizing::equal};
    constexpr auto exactly = [](std::size_t length) { return Sizing{Sizing::exactly, length}; };
    static const std::vector<TextureFamily> all{
        {random_group,
         "noise",
         "short fractions, in sizes up to the largest",
         textures::noise,
         {s, s, s, m, m, {Sizing::largest}}},
        {random_group, "long", "one size at its largest", textures::noise, {}},
        {random_group, "digits", "fractions that use every digit", textures::all_digits, {s, s, m}},
        {random_group, "integers", "small whole numbers", textures::small_integers, {s, s, m}},
        {random_group,
         "sorted",
         "entries in rising or falling order",
         textures::sorted_rows,
         {s, m, s}},
        {random_group,
         "one-sign",
         "entries that are all negative or all positive",
         textures::one_sign,
         {s, s, s, s}},

        {degenerate_group,
         "smallest",
         "sizes of 1, 2 and 3",
         textures::noise,
         {exactly(1), exactly(1), exactly(2), exactly(3)}},
        {degenerate_group, "thin", "one size at its smallest", textures::noise, {}},
        {degenerate_group,
         "square",
         "sizes that are equal to each other",
         textures::noise,
         {equal, equal}},
        {degenerate_group,
         "constant",
         "entries that are all the same",
         textures::constant,
         {s, s, m}},
        {degenerate_group, "zeros", "an argument of zeros", textures::zeros, {s, s, s}},
        {degenerate_group, "sparse", "many zeros among the entries", textures::sparse, {s, s, m}},
        {degenerate_group,
         "flat-row",
         "a row of zeros or of one value",
         textures::flat_row,
         {s, s, s, s}},
        {degenerate_group, "equal-rows", "rows that repeat", textures::equal_rows, {s, s}},
        {degenerate_group, "ties", "a few values that repeat", textures::ties, {s, s, m}},
        {degenerate_group,
         "twins",
         "arguments that are equal to each other",
         textures::noise,
         {s, s},
         Pairing::equal},
        // Rounding pushes a cosine past 1 in only about one such case in four.
        {degenerate_group, "proportional", "arguments that are multiples of each other",
         textures::all_digits, std::vector(12, s), Pairing::proportional},
        {degenerate_group, "opposite", "arguments that point in opposite directions",
         textures::all_digits, std::vector(12, s), Pairing::opposite},

        {large_magnitude_group,
         "scale",
         "large entries of either sign",
         textures::large_scale,
         {s, s, m, s, s, m}},
        {large_magnitude_group,
         "offset",
         "entries close together, far from zero",
         textures::offset,
         {s, s, m, s, s, m}},
        {large_magnitude_group,
         "far",
         "entries close together, near a limit",
         textures::far_offset,
         {s, s, m, s, s, m}},
        {large_magnitude_group,
         "far-rows",
         "rows that lie far from each other",
         textures::row_offsets,
         {s, s, s}},
        {large_magnitude_group,
         "limits",
         "entries at the limits of their range",
         textures::at_limits,
         {s, s, s, wide}},
        {large_magnitude_group,
         "outlier",
         "one entry far from the others",
         textures::outlier,
         {s, s, m, s, s, m}},
        {large_magnitude_group,
         "outlier-row",
         "one row far larger than the others",
         textures::outlier_row,
         {s, s, s}},
        {large_magnitude_group,
         "range",
         "entries from the whole range",
         textures::whole_range,
         {s, s, m}},
        {large_magnitude_group,
         "far-twins",
         "large arguments close to each other",
         textures::large_scale,
         {s, s},
         Pairing::nearly_equal},

        {precision_group,
         "tiny",
         "entries close to zero",
         textures::tiny_scale,
         {s, s, s, s, m, s, s}},
        {precision_group, "tiniest", "entries very close to zero", textures::tiniest_scale,
         std::vector(6, s)},
        {precision_group,
         "narrow",
         "entries that differ only in their later digits",
         textures::narrow_spread,
         {s, m, s, s, m, s}},
        {precision_group,
         "tail",
         "one leading entry and many small ones",
         textures::long_tail,
         {s, wide, wide, wide, s, s}},
        {precision_group,
         "close-rows",
         "rows that are nearly equal",
         textures::nearly_equal_rows,
         {s, s, s, s}},
        {precision_group,
         "mixed",
         "entries of every size together",
         textures::mixed_scales,
         {s, m, s, m}},
        {precision_group, "cancelling", "large entries that cancel", textures::cancelling, {s, m}},
        {precision_group,
         "close-twins",
         "arguments that are nearly equal",
         textures::noise,
         {s, s, s},
         Pairing::nearly_equal},
    };
    return all;
}

// A family that lists no sizings has a case for each size.
std::vector<Sizing> sizings_of(const TextureFamily& family, const Signature& signature) {
    std::vector<Sizing> sizings = family.sizings;
    for (std::size_t size = 0; family.sizings.empty() && size < signature.sizes.size(); ++size) {
        sizings.push_back(
            {family.group == random_group ? Sizing::one_largest : Sizing::one_smallest, size});
    }
    return sizings;
}

textures::Canvas canvas_for(const Argument& argument, const Input& input, Random& random,
                            double sweep) {
    return {random,
            input.count(argument.axes),
            argument.axes.empty() ? 1 : input.length(argument.axes.back()),
            range_of(argument, input),
            argument.type != NumberType::real,
            sweep};
}

// The arguments that may get a family's texture, those with the most axes first.
std::vector<std::size_t> textured_arguments(const Signature& signature) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        if (signature.arguments[index].type != NumberType::index) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(), [&](std::size_t index) {
        return signature.arguments[index].axes.size();
    });
    return indices;
}

Numbers fill_argument(const TextureFamily& family, const Argument& argument,
                      textures::Canvas canvas, bool featured) {
    Random& random = canvas.random;
    if (canvas.range.low == canvas.range.high) {
        Numbers only(canvas.count, canvas.range.low);
        return only;
    }
    if (argument.type == NumberType::index) {
        const bool patterned = random.one_in(family.group == degenerate_group ? 2 : 4);
        return (patterned ? textures::patterned_indices : textures::any_indices)(canvas);
    }
    textures::Texture texture = family.texture;
    if (!featured) {
        canvas.sweep = random.unit();
        // A single number is usually a setting, such as a temperature, whose whole range matters.
        const bool spans =
            argument.axes.empty() && family.group != random_group && random.one_in(3);
        texture = spans              ? textures::whole_range
                  : random.one_in(2) ? family.texture
                                     : textures::noise;
    }
    Numbers entries = texture(canvas);
    std::ranges::transform(entries, entries.begin(),
                           [&](double value) { return canvas.placed(value); });
    return entries;
}

// The first argument before `later` that has its shape and type.
std::optional<std::size_t> partner_of(const Signature& signature, std::size_t later) {
    const Argument& argument = signature.arguments[later];
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const Argument& other = signature.arguments[earlier];
        if (other.axes == argument.axes && other.type == argument.type) {
            return earlier;
        }
    }
    return std::nullopt;
}

// A family that pairs arguments would only repeat another where there are none to pair.
bool suits(const TextureFamily& family, const Signature& signature) {
    bool has_pair = false;
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        has_pair |= partner_of(signature, index).has_value();
    }
    return has_pair || family.pairing == Pairing::independent;
}

double pairing_factor(Pairing pairing, Random& random) {
    if (pairing != Pairing::proportional && pairing != Pairing::opposite) {
        return 1;
    }
    // No larger than 1, so that the multiple stays in range.
    return random.real(0.25, 1) * (pairing == Pairing::opposite ? -1 : 1);
}

void pair_up(const Signature& signature, Pairing pairing, Input& input, Random& random,
             double sweep) {
    for (std::size_t later = 1; later < signature.arguments.size(); ++later) {
        const auto earlier = partner_of(signature, later);
        if (!earlier) {
            continue;
        }
        const textures::Canvas canvas =
            canvas_for(signature.arguments[later], input, random, sweep);
        const double factor = pairing_factor(pairing, random);
        const double gap =
            pairing == Pairing::nearly_equal ? canvas.unit() * geometric(1e-5, 0.1, sweep) : 0;
        for (std::size_t place = 0; place < canvas.count; ++place) {
            input.arguments[later][place] =
                canvas.placed(factor * input.arguments[*earlier][place] + random.within(gap));
        }
    }
}

// `turn` picks the argument that is sure to get the family's texture.
Input make_input(const Signature& signature, const TextureFamily& family,
                 std::vector<std::size_t> sizes, Random& random, double sweep, std::size_t turn) {
    const std::vector<std::size_t> textured = textured_arguments(signature);
    Input input{std::move(sizes)};
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const bool featured = !textured.empty() && index == textured[turn % textured.size()];
        input.arguments.push_back(
            fill_argument(family, argument, canvas_for(argument, input, random, sweep), featured));
    }
    if (family.pairing != Pairing::independent) {
        pair_up(signature, family.pairing, input, random, sweep);
    }
    return input;
}

constexpr std::size_t draws_per_long_tail = 16;

// Each kind of sizing is about as rare as it is dear, so that none takes most of the time.
Sizing any_sizing(Random& random) {
    if (random.one_in(4096)) {
        return {Sizing::largest};
    }
    if (random.one_in(64)) {
        return {Sizing::one_largest, random.below(max_axes)};
    }
    if (random.one_in(16)) {
        return {Sizing::medium};
    }
    const std::array<Sizing, 6> usual{{{Sizing::small},
                                       {Sizing::small},
                                       {Sizing::small},
                                       {Sizing::equal},
                                       {Sizing::exactly, random.between(1, 3)},
                                       {Sizing::one_smallest, random.below(max_axes)}}};
    return usual[random.below(usual.size())];
}

}  // namespace

std::vector<PlannedCase> plan_from_signature(const Signature& signature) {
    const auto shared = std::make_shared<const Signature>(signature);
    std::vector<PlannedCase> plan;
    for (const TextureFamily& family : texture_families()) {
        if (!suits(family, signature)) {
            continue;
        }
        const std::vector<Sizing> sizings = sizings_of(family, signature);
        for (std::size_t index = 0; index < sizings.size(); ++index) {
            const std::string name = std::string(family.name) + '-' + std::to_string(index + 1);
            const auto make = [=, &family, sizing = sizings[index],
                               count = sizings.size()](std::string_view seed) {
                Random random(seed, name);
                const double sweep = random.in_part(index, count);
                std::vector<std::size_t> sizes = choose_sizes(*shared, sizing, random);
                return make_input(*shared, family, std::move(sizes), random, sweep, index);
            };
            Random typical(index);
            plan.push_back({family.group, name, std::string(family.purpose),
                            bulk_of(signature, choose_sizes(signature, sizings[index], typical)),
                            make});
        }
    }
    return plan;
}

SolvedCase draw_from_signature(const Signature& signature, std::uint64_t seed) {
    Random random(seed);
    const std::vector<TextureFamily>& families = texture_families();
    // Many tiny errors add up only along a long tail, which chance alone would seldom draw.
    const bool is_tail = random.one_in(draws_per_long_tail);
    const TextureFamily& family =
        is_tail ? *std::ranges::find(families, &textures::long_tail, &TextureFamily::texture)
                : families[random.below(families.size())];
    const Sizing sizing =
        is_tail ? Sizing{Sizing::only_largest, random.below(max_axes)} : any_sizing(random);
    std::vector<std::size_t> sizes = choose_sizes(signature, sizing, random);
    const double sweep = random.unit();
    const std::size_t turn = random.bits();
    return {.group = family.group,
            .purpose = std::string(family.purpose),
            .input = make_input(signature, family, std::move(sizes), random, sweep, turn)};
}

std::string_view group_from_signature(const Signature& signature, const Input& input) {
    // In units: past the first, entries are large, and below the second, tiny.
    constexpr double large = 10;
    constexpr double tiny = 0.01;
    bool has_tiny = false;
    bool has_flat = std::ranges::find(input.sizes, 1) != input.sizes.end();
    Random unused(0);
    for (const std::size_t index : textured_arguments(signature)) {
        const textures::Canvas canvas = canvas_for(signature.arguments[index], input, unused, 0);
        const auto [lowest, highest] = std::ranges::minmax(input.arguments[index]);
        const double anchor = canvas.placed(0);
        if (std::max(highest - anchor, anchor - lowest) > large * canvas.unit()) {
            return large_magnitude_group;
        }
        has_tiny |= lowest < highest && highest - lowest < tiny * canvas.unit();
        has_flat |= lowest == highest && canvas.count > 1;
    }
    return has_tiny ? precision_group : has_flat ? degenerate_group : random_group;
}

}  // namespace lookback
