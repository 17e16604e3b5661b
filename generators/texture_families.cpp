#include "generators/texture_families.hpp"

#include <algorithm>

#include "generators/groups.hpp"
#include "generators/masks.hpp"
#include "generators/tile_sizings.hpp"

namespace lookback {
namespace {

using Slots = std::vector<Slot>;
using Planner = std::function<Slots(const Signature&)>;

// The cases share out the sweep, and the arguments take turns at being featured.
Slots in_turn(const Signature& signature, const std::vector<Sizing>& sizings) {
    const std::vector<std::size_t> arguments = textured_arguments(signature);
    Slots slots;
    for (std::size_t index = 0; index < sizings.size(); ++index) {
        Slot& slot = slots.emplace_back(Slot{sizings[index], std::nullopt, index, sizings.size()});
        // If there are too few cases to go round, chance picks the featured one after the first.
        if (!arguments.empty() && (index == 0 || arguments.size() <= sizings.size())) {
            slot.featured = arguments[index % arguments.size()];
        }
    }
    return slots;
}

Planner sized(const std::vector<Sizing>& sizings) {
    return [=](const Signature& signature) { return in_turn(signature, sizings); };
}

Planner sized_by(std::vector<Sizing> (*sizings)(const Signature&)) {
    return [=](const Signature& signature) { return in_turn(signature, sizings(signature)); };
}

// A case for each size, which is at that end of its range.
Planner each_size_at(std::size_t Size::*end, Sizing::Kind kind) {
    return [=](const Signature& signature) {
        std::vector<Sizing> sizings;
        for (const std::size_t size : drawn_sizes(signature)) {
            const std::size_t length = signature.sizes[size].*end;
            sizings.push_back({.kind = kind, .stretches = {{size, length, length}}});
        }
        return in_turn(signature, sizings);
    };
}

std::vector<Sizing> corner_sizings(const Signature& signature) {
    const std::size_t sizes = drawn_sizes(signature).size();
    return {sizes > 2 ? sizes : 0, Sizing{Sizing::some_smallest}};
}

// A case for each argument in each of the first `count` of so many `parts` of the sweep.
Planner each_argument(std::size_t count, std::size_t parts) {
    return [=](const Signature& signature) {
        Slots slots;
        for (const std::size_t argument : textured_arguments(signature)) {
            for (std::size_t part = 0; part < count; ++part) {
                slots.push_back({.featured = argument, .part = part, .parts = parts});
            }
        }
        return slots;
    };
}

// A case for each array, in which its last axis has dozens of items. Single numbers get a few each.
Slots each_array(const Signature& signature) {
    Slots slots;
    for (const std::size_t argument : textured_arguments(signature)) {
        if (const std::vector<Axis>& axes = signature.arguments[argument].axes; !axes.empty()) {
            const auto size = axes.back().size;
            const bool is_drawn = size && !signature.sizes[*size].is_computed();
            slots.push_back({is_drawn ? Sizing{Sizing::stretches_among_short, 0, {{*size, 80, 100}}}
                                      : Sizing{Sizing::medium},
                             argument});
        } else {
            slots.insert(slots.end(), 2, {.featured = argument});
        }
    }
    return slots;
}

// For each size, cases that are one item past a tile. They feature the first argument that has the
// size. Its innermost axis gets the whole sweep, and any other axis the first third.
Slots past_tiles(const Signature& signature) {
    constexpr std::size_t parts = 6;
    const std::vector<std::size_t> arguments = textured_arguments(signature);
    Slots slots;
    for (const std::size_t size : drawn_sizes(signature)) {
        const auto argument = std::ranges::find_if(arguments, [&](std::size_t index) {
            const std::vector<Axis>& axes = signature.arguments[index].axes;
            return std::ranges::find(axes, size, &Axis::size) != axes.end();
        });
        const std::optional<Sizing> sizing = one_past_tile(signature, size);
        if (!sizing || argument == arguments.end()) {
            continue;
        }
        const bool is_innermost = signature.arguments[*argument].axes.back().size == size;
        for (std::size_t part = 0; part < (is_innermost ? parts : parts / 3); ++part) {
            slots.push_back({*sizing, *argument, part, parts});
        }
    }
    return slots;
}

// Every pattern for each masked argument, and padding in a long row too.
Slots each_mask(const Signature& signature) {
    constexpr auto padding = 2 * static_cast<std::size_t>(masks::Pattern::padded);
    Slots slots;
    for (const std::size_t argument : masked_arguments(signature)) {
        const std::vector<Axis>& axes = signature.arguments[argument].axes;
        const std::optional<std::size_t> width = axes.empty() ? std::nullopt : axes.back().size;
        // In a shorter row, the patterns would all look alike.
        Sizing roomy{Sizing::stretches_among_small};
        if (width) {
            roomy.stretches = {{*width, 4, 7}};
        }
        for (std::size_t variant = 0; variant < masks::variants; ++variant) {
            slots.push_back({roomy, argument, variant, masks::variants});
        }
        if (const auto sizing = width ? one_past_tile(signature, *width) : std::nullopt) {
            slots.push_back({*sizing, argument, padding, masks::variants});
            slots.push_back({*sizing, argument, padding + 1, masks::variants});
        }
    }
    return slots;
}

std::vector<Sizing> setting_sizings(const Signature& signature) {
    std::size_t most = 0;
    for (const Argument& argument : signature.arguments) {
        const bool is_switch = argument.type == NumberType::boolean && argument.axes.empty();
        most = std::max(most, is_switch ? 2 : argument.choices.size());
    }
    return {most, Sizing{Sizing::small}};
}

std::vector<std::size_t> arguments_where(const Signature& signature,
                                         bool (*is_wanted)(const Argument&)) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        if (is_wanted(signature.arguments[index])) {
            indices.push_back(index);
        }
    }
    return indices;
}

bool takes_texture(const Argument& argument) {
    return argument.type == NumberType::real ||
           (argument.type == NumberType::integer && !argument.size);
}

}  // namespace

const std::vector<TextureFamily>& texture_families() {
    static const std::vector<TextureFamily> all = [] {
        using namespace textures;
        const Sizing s{Sizing::small};
        const Sizing m{Sizing::medium};
        const Sizing wide{Sizing::long_rows};
        const Sizing equal{Sizing::equal};
        const auto exactly = [](std::size_t length) { return Sizing{Sizing::exactly, length}; };
        std::vector<TextureFamily> families;
        std::string_view group;
        const auto add = [&](std::string_view name, std::string_view purpose, Texture texture,
                             Planner slots, Twist twist = Twist::none) {
            families.push_back({group, name, purpose, texture, std::move(slots), twist});
        };

        group = random_group;
        add("noise", "short fractions, in sizes up to the largest", noise,
            sized({s, s, s, m, m, {Sizing::largest}}));
        add("long", "one size at its largest", noise,
            each_size_at(&Size::most, Sizing::stretches_among_short));
        add("length", "lengths of every order, and around powers of two", noise,
            sized_by(ladder_sizings));
        add("middling", "several long axes at once", noise, sized_by(middling_sizings));
        add("digits", "fractions that use every digit", all_digits, sized({s, s, m}));
        add("integers", "small whole numbers", small_integers, sized({s, s, m}));
        add("sorted", "entries in rising or falling order", sorted_rows, sized({s, m, s}));
        add("one-sign", "entries that are all negative or all positive", one_sign,
            sized({s, s, s, s}));
        add("setting", "each value of a setting", noise, sized_by(setting_sizings),
            Twist::settings);

        group = degenerate_group;
        add("smallest", "sizes of 1, 2 and 3", noise,
            sized({exactly(0), exactly(1), exactly(2), exactly(3)}));
        add("thin", "one size at its smallest", noise,
            each_size_at(&Size::least, Sizing::stretches_among_small));
        add("corner", "several sizes at their smallest", noise, sized_by(corner_sizings));
        add("square", "sizes that are equal to each other", noise, sized({equal, equal}));
        add("constant", "entries that are all the same", constant, sized({s, s, m}));
        add("zeros", "arguments of zeros", zeros, sized({s, s}));
        add("one-zero", "one argument of zeros", zeros, each_argument(1, 1), Twist::alone);
        add("sparse", "many zeros among the entries", sparse, sized({s, s, m}));
        add("flat-row", "a row of zeros or of one value", flat_row, sized({s, s, s, s}));
        add("equal-rows", "rows that repeat", equal_rows, sized({s, s}));
        add("ties", "a few values that repeat", ties, sized({s, s, m}));
        add("twins", "arguments that are equal to each other", noise, sized({s, s}), Twist::equal);
        // Rounding pushes a cosine past 1 in only about one such case in four.
        add("proportional", "arguments that are multiples of each other", all_digits,
            sized(std::vector(12, s)), Twist::proportional);
        add("opposite", "arguments that point in opposite directions", all_digits,
            sized(std::vector(12, s)), Twist::opposite);
        add("mask", "masks that are full, empty, padded or triangular", noise, each_mask,
            Twist::masked);

        group = large_magnitude_group;
        add("scale", "large entries of either sign", large_scale, sized({s, s, m, s, s, m}));
        add("offset", "entries close together, far from zero", offset, sized({s, s, m, s, s, m}));
        add("far", "entries close together, near a limit", far_offset, sized({s, s, m, s, s, m}));
        add("far-rows", "rows that lie far from each other", row_offsets, sized({s, s, s}));
        add("limits", "entries at the limits of their range", at_limits, sized({s, s, s, wide}));
        add("one-limit", "one argument at a limit of its range", at_limits, each_argument(2, 4),
            Twist::alone);
        add("outlier", "one entry far from the others", outlier, sized({s, s, m, s, s, m}));
        add("lone-outlier", "one far entry in a long row", lone_outlier, past_tiles, Twist::alone);
        add("outlier-row", "one row far larger than the others", outlier_row, sized({s, s, s}));
        add("range", "entries from the whole range", whole_range, sized({s, s, m}));
        add("one-range", "one argument from its whole range", whole_range, each_argument(1, 1),
            Twist::alone);
        add("among-tiny", "one argument large and the others tiny", whole_range,
            each_argument(1, 1), Twist::among_tiny);
        add("crossed", "a different extreme in each argument", whole_range, sized({s, s}),
            Twist::crossed);
        add("round", "round numbers, where code may change branches", round_numbers, each_array,
            Twist::alone);
        add("far-twins", "large arguments close to each other", large_scale, sized({s, s}),
            Twist::nearly_equal);
        add("far-masked", "masked entries among others near a limit", far_offset,
            sized({s, s, s, s}), Twist::plainly_masked);

        group = precision_group;
        add("tiny", "entries close to zero", tiny_scale, sized({s, s, s, s, m, s, s}));
        add("tiniest", "entries very close to zero", tiniest_scale, sized(std::vector(6, s)));
        add("one-tiny", "one argument very close to zero", tiniest_scale, each_argument(1, 1),
            Twist::alone);
        add("narrow", "entries that differ only in their later digits", narrow_spread,
            sized({s, m, s, s, m, s}));
        add("tail", "one leading entry and many small ones", long_tail,
            sized({s, wide, wide, wide, s, s}));
        add("close-rows", "rows that are nearly equal", nearly_equal_rows, sized({s, s, s, s}));
        add("mixed", "entries of every size together", mixed_scales, sized({s, m, s}));
        add("every-scale", "one argument with entries of each order", every_scale, each_array,
            Twist::alone);
        add("cancelling", "large entries that cancel", cancelling, sized({s, m}));
        add("close-twins", "arguments that are nearly equal", noise, sized({s, s, s}),
            Twist::nearly_equal);
        return families;
    }();
    return all;
}

bool suits(const TextureFamily& family, const Signature& signature) {
    const std::vector<Argument>& arguments = signature.arguments;
    switch (family.twist) {
        case Twist::none:
            return true;
        case Twist::alone:
        case Twist::among_tiny:
        case Twist::crossed:
            // With one argument, it would only repeat another family that has the same texture.
            return std::ranges::count_if(arguments, takes_texture) > 1 ||
                   std::ranges::count(texture_families(), family.texture,
                                      &TextureFamily::texture) == 1;
        case Twist::masked:
            return !masked_arguments(signature).empty();
        case Twist::plainly_masked:
            return !std::ranges::all_of(arguments, &Numbers::empty, &Argument::also);
        case Twist::settings:
            return !setting_sizings(signature).empty();
        default:
            break;
    }
    bool has_pair = false;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        has_pair |= partner_of(signature, index).has_value();
    }
    return has_pair;
}

std::vector<std::size_t> textured_arguments(const Signature& signature) {
    std::vector<std::size_t> indices = arguments_where(signature, takes_texture);
    std::ranges::stable_sort(indices, std::greater(), [&](std::size_t index) {
        return signature.arguments[index].axes.size();
    });
    return indices;
}

std::vector<std::size_t> masked_arguments(const Signature& signature) {
    return arguments_where(signature, [](const Argument& argument) {
        return !argument.also.empty() ||
               (argument.type == NumberType::boolean && !argument.axes.empty());
    });
}

std::optional<std::size_t> partner_of(const Signature& signature, std::size_t later) {
    const auto can_pair = [](const Argument& argument) {
        return takes_texture(argument) || argument.type == NumberType::index;
    };
    const Argument& argument = signature.arguments[later];
    for (std::size_t earlier = 0; can_pair(argument) && earlier < later; ++earlier) {
        const Argument& other = signature.arguments[earlier];
        if (can_pair(other) && other.axes == argument.axes && other.type == argument.type) {
            return earlier;
        }
    }
    return std::nullopt;
}

}  // namespace lookback
