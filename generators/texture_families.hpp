// The table of families for an exercise that has only a signature. signature_families.hpp makes
// cases from it.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "generators/sizing.hpp"
#include "generators/textures.hpp"

namespace lookback {

// What a family does besides giving arguments its texture.
enum class Twist {
    none,
    alone,  // the other arguments are plain noise, so that nothing hides what the featured one does
    among_tiny,  // the other arguments are very close to zero
    crossed,     // each of the others has the texture of any family
    // These four relate arguments of one shape. Distances and losses go wrong where their two
    // arguments are the same or nearly so, and angles where one is a multiple of the other.
    equal,
    nearly_equal,
    proportional,
    opposite,
    masked,          // the featured argument gets a pattern of booleans or of its `also` values
    plainly_masked,  // every argument that has `also` values gets them, in an ordinary mask
    settings,        // single booleans and choices go through all their values
};

// One case of a family in the suite.
struct Slot {
    Sizing sizing{Sizing::small};
    // The argument that is sure to get the family's texture. If there is none, any may be.
    std::optional<std::size_t> featured;
    // The case's sweep lies in this one of so many equal parts of the range.
    std::size_t part = 0;
    std::size_t parts = 1;
};

struct TextureFamily {
    std::string_view group;
    std::string_view name;
    std::string_view purpose;
    textures::Texture texture;
    std::function<std::vector<Slot>(const Signature&)> slots;
    Twist twist = Twist::none;
};

const std::vector<TextureFamily>& texture_families();

// False if the signature has nothing for the family's twist to work on.
bool suits(const TextureFamily& family, const Signature& signature);

// The floats and integers, which take textures. Those with the most axes come first.
std::vector<std::size_t> textured_arguments(const Signature& signature);
// The boolean arrays, and the arguments that have `also` values.
std::vector<std::size_t> masked_arguments(const Signature& signature);
// The first argument before `later` that has its shape and type, if both are numbers or indices.
std::optional<std::size_t> partner_of(const Signature& signature, std::size_t later);

}  // namespace lookback
