#include "generators/signature_families.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "generators/masks.hpp"
#include "generators/texture_families.hpp"
#include "generators/tile_sizings.hpp"

namespace lookback {
namespace {

constexpr std::size_t draws_per_long_tail = 16;
constexpr std::size_t draws_per_crossing = 3;
constexpr std::size_t draws_per_special_mask = 4;

textures::Canvas canvas_for(const Argument& argument, const Input& input, Random& random,
                            double sweep) {
    const std::vector<Axis>& axes = argument.axes;
    return {random,
            input.count(axes),
            axes.empty() ? 1 : input.length(axes.back()),
            range_of(argument, input),
            argument.type != NumberType::real,
            sweep,
            axes.size() < 2 ? 1 : input.length(axes[axes.size() - 2])};
}

// Makes one case of a family.
class CaseMaker {
public:
    CaseMaker(const Signature& signature, const TextureFamily& family, const Slot& slot,
              double tiniest, Random& random)
        : signature_(signature),
          family_(family),
          random_(random),
          tiniest_(tiniest),
          part_(slot.part),
          sweep_(random.in_part(slot.part, slot.parts)),
          candidates_(family.twist == Twist::masked ? masked_arguments(signature)
                                                    : textured_arguments(signature)),
          featured_(slot.featured),
          input_{choose_sizes(signature, slot.sizing, random)} {
        if (!featured_ && !candidates_.empty()) {
            featured_ = candidates_[random.below(candidates_.size())];
        }
    }

    // With `masks_all`, every argument that has `also` values gets some.
    Input make(bool masks_all) && {
        const std::vector<Argument>& arguments = signature_.arguments;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            input_.arguments.push_back(entries_of(index));
            if (const auto partner = pairs() ? partner_of(signature_, index) : std::nullopt) {
                pair_with(*partner, index);
            }
        }
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            // Without its `also` values, an argument whose range is one number would never vary.
            const bool needs_some = masks_all || family_.twist == Twist::plainly_masked ||
                                    arguments[index].low == arguments[index].high;
            if (!arguments[index].also.empty() && (needs_some || has_pattern(index))) {
                add_extra_values(index);
            }
        }
        return std::move(input_);
    }

private:
    textures::Canvas canvas(std::size_t index) const {
        textures::Canvas blank = canvas_for(signature_.arguments[index], input_, random_, sweep_);
        blank.tiniest = tiniest_;
        return blank;
    }

    bool has_pattern(std::size_t index) const {
        return family_.twist == Twist::masked && featured_ == index;
    }

    bool pairs() const { return family_.twist >= Twist::equal && family_.twist <= Twist::opposite; }

    Numbers mask_of(std::size_t index) const {
        return has_pattern(index)
                   ? masks::patterned(canvas(index),
                                      static_cast<std::size_t>(sweep_ * masks::variants))
                   : masks::ordinary(canvas(index));
    }

    Numbers entries_of(std::size_t index) const {
        const Argument& argument = signature_.arguments[index];
        const textures::Canvas blank = canvas(index);
        if (blank.range.low == blank.range.high) {
            Numbers only(blank.count, blank.range.low);
            return only;
        }
        if (argument.type == NumberType::index) {
            const bool patterned = random_.one_in(family_.group == degenerate_group ? 2 : 4);
            return (patterned ? textures::patterned_indices : textures::any_indices)(blank);
        }
        if (argument.type == NumberType::boolean && !argument.axes.empty()) {
            return mask_of(index);
        }
        if (argument.type == NumberType::boolean || argument.type == NumberType::choice) {
            return family_.twist == Twist::settings
                       ? Numbers{std::fmod(static_cast<double>(part_), argument.high + 1)}
                       : textures::any_indices(blank);
        }
        return textured_entries(blank, argument.axes.empty(), featured_ == index);
    }

    // The texture of an argument that is not the featured one.
    textures::Texture other_texture(bool is_single) const {
        if (family_.twist == Twist::alone || family_.twist == Twist::among_tiny) {
            return family_.twist == Twist::alone ? textures::noise : textures::tiniest_scale;
        }
        if (family_.twist == Twist::crossed) {
            return texture_families()[random_.below(texture_families().size())].texture;
        }
        // A single number is usually a setting, such as a temperature, whose whole range matters.
        if (is_single && family_.group != random_group && random_.one_in(3)) {
            return textures::whole_range;
        }
        // With many arguments, half of them at an extreme would drown each other out.
        const std::size_t rarity = std::max<std::size_t>(2, candidates_.size() / 2);
        return random_.one_in(rarity) ? family_.texture : textures::noise;
    }

    Numbers textured_entries(textures::Canvas canvas, bool is_single, bool is_featured) const {
        canvas.sweep = is_featured ? canvas.sweep : random_.unit();
        Numbers entries = (is_featured ? family_.texture : other_texture(is_single))(canvas);
        std::ranges::transform(entries, entries.begin(),
                               [&](double value) { return canvas.placed(value); });
        return entries;
    }

    // Makes the later argument equal to the earlier one, close to it or a multiple, by the twist.
    void pair_with(std::size_t earlier, std::size_t later) {
        const textures::Canvas blank = canvas(later);
        const Twist twist = family_.twist;
        // No larger than 1, so that the multiple stays in range.
        const double factor = twist == Twist::proportional ? random_.real(0.25, 1)
                              : twist == Twist::opposite   ? -random_.real(0.25, 1)
                                                           : 1;
        const double gap =
            twist == Twist::nearly_equal ? blank.unit() * geometric(1e-5, 0.1, sweep_) : 0;
        for (std::size_t place = 0; place < blank.count; ++place) {
            input_.arguments[later][place] =
                blank.placed(factor * input_.arguments[earlier][place] + random_.within(gap));
        }
    }

    // Puts the argument's `also` values in the places of a mask. A pattern and its opposite get the
    // same value, so that each value is tried in both.
    void add_extra_values(std::size_t index) {
        const Numbers& values = signature_.arguments[index].also;
        const bool mixes = random_.one_in(4);
        const Numbers mask = mask_of(index);
        const std::size_t turn = has_pattern(index) ? part_ / 2 : random_.below(values.size());
        for (std::size_t place = 0; place < mask.size(); ++place) {
            if (mask[place] != 0) {
                const std::size_t other = mixes && place > 0 ? random_.below(values.size()) : 0;
                input_.arguments[index][place] = values[(turn + other) % values.size()];
            }
        }
    }

    const Signature& signature_;
    const TextureFamily& family_;
    Random& random_;
    double tiniest_;
    std::size_t part_;
    double sweep_;
    std::vector<std::size_t> candidates_;  // for being featured
    std::optional<std::size_t> featured_;
    Input input_;
};

const TextureFamily& any_family(const Signature& signature, Random& random) {
    const std::vector<TextureFamily>& families = texture_families();
    for (;;) {
        const TextureFamily& family = families[random.below(families.size())];
        // Many families of plain noise differ only in their sizes, which a draw chooses by itself.
        const bool repeats = family.texture == textures::noise && family.twist == Twist::none;
        if (suits(family, signature) && (!repeats || random.one_in(3))) {
            return family;
        }
    }
}

}  // namespace

double tiniest_for(Tolerance tolerance, Precision precision) {
    // A product of four such entries is still a normal float.
    const double floor = precision == Precision::single_precision ? 1e-9 : 1e-12;
    return std::clamp(1000 * tolerance.absolute, floor, textures::usual_tiniest);
}

std::vector<PlannedCase> plan_from_signature(const Signature& signature, double tiniest) {
    const auto shared = std::make_shared<const Signature>(signature);
    std::vector<PlannedCase> plan;
    for (const TextureFamily& family : texture_families()) {
        const auto slots = suits(family, signature) ? family.slots(signature) : std::vector<Slot>();
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const std::string name = std::string(family.name) + '-' + std::to_string(index + 1);
            const auto make = [shared, name, tiniest, &family,
                               slot = slots[index]](std::string_view seed) {
                Random random(seed, name);
                return CaseMaker(*shared, family, slot, tiniest, random).make(false);
            };
            Random typical(index);
            plan.push_back(
                {family.group, name, std::string(family.purpose),
                 bulk_of(signature, choose_sizes(signature, slots[index].sizing, typical)), make});
        }
    }
    return plan;
}

SolvedCase draw_from_signature(const Signature& signature, std::uint64_t seed, double tiniest) {
    Random random(seed);
    // Many tiny errors add up only along a long tail, which chance alone would seldom draw.
    const std::vector<std::size_t> sizes = drawn_sizes(signature);
    const bool is_tail = !sizes.empty() && random.one_in(draws_per_long_tail);
    const TextureFamily& chosen =
        is_tail
            ? *std::ranges::find(texture_families(), &textures::long_tail, &TextureFamily::texture)
            : any_family(signature, random);
    TextureFamily family{chosen.group,   chosen.name, chosen.purpose,
                         chosen.texture, {},          chosen.twist};
    Slot slot{any_sizing(signature, random), std::nullopt, random.below(masks::variants),
              masks::variants};
    if (is_tail) {
        const std::size_t size = sizes[random.below(sizes.size())];
        const std::size_t most = signature.sizes[size].most;
        slot.sizing = {Sizing::exactly, 1, {{size, most, most}}};
    }
    if (family.twist == Twist::none && !is_tail && textured_arguments(signature).size() > 1 &&
        random.one_in(draws_per_crossing)) {
        family.twist = Twist::crossed;
        family.group = large_magnitude_group;
    }
    const bool masks_all = family.group != random_group && family.group != precision_group &&
                           random.one_in(draws_per_special_mask);
    return {.group = family.group,
            .purpose = std::string(family.purpose),
            .input = CaseMaker(signature, family, slot, tiniest, random).make(masks_all)};
}

std::string_view group_from_signature(const Signature& signature, const Input& input) {
    // Both are multiples of an ordinary entry's size, Canvas::unit.
    constexpr double large = 10;
    constexpr double tiny = 0.01;
    bool has_tiny = false;
    bool has_flat = false;
    for (const Argument& argument : signature.arguments) {
        has_flat |= std::ranges::any_of(
            argument.axes, [&](const Axis& axis) { return axis.size && input.length(axis) == 1; });
    }
    Random unused(0);
    for (const std::size_t index : textured_arguments(signature)) {
        const textures::Canvas canvas = canvas_for(signature.arguments[index], input, unused, 0);
        Numbers entries = input.arguments[index];
        has_flat |=
            std::erase_if(entries, [&](double entry) { return !canvas.range.holds(entry); }) > 0;
        if (entries.empty()) {
            continue;
        }
        const auto [lowest, highest] = std::ranges::minmax(entries);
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
