#pragma once

#include <cstdint>
#include <vector>

#include "generators/groups.hpp"
#include "generators/textures.hpp"

// Families for any exercise, made from its signature alone. A family gives one argument a texture
// (textures.hpp), and each of the others that texture or plain noise. Nothing here knows which
// cases are legal or fair.
namespace lookback {

// How close to zero entries should come. An exercise with little or no absolute tolerance cares for
// the digits of tiny results, so it gets tinier inputs.
double tiniest_for(Tolerance tolerance, Precision precision);

std::vector<PlannedCase> plan_from_signature(const Signature& signature,
                                             double tiniest = textures::usual_tiniest);

// From any family: mostly small, and now and then up to the largest. It has no name and no answer.
SolvedCase draw_from_signature(const Signature& signature, std::uint64_t seed,
                               double tiniest = textures::usual_tiniest);

// The group that a case belongs in, as far as its entries and sizes tell.
std::string_view group_from_signature(const Signature& signature, const Input& input);

}  // namespace lookback
