#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "judge/exercises/arguments.hpp"

// Signatures, arrays and arguments as JSON.
namespace lookback {

using Json = nlohmann::ordered_json;

// As a manifest spells it.
Json signature_json(const Signature& signature);

// JSON has no NaN or infinity, so they are the strings "nan", "inf" and "-inf".
Json number_to_json(double number);

// Arrays nest by their shape, and a single number stands bare.
Json nested_json(std::span<const std::size_t> extents, std::span<const double> numbers);
// `name` is for the InputError that it throws.
Array array_from_json(const Json& json, const std::string& name);

void to_json(Json& json, const Array& array);
void to_json(Json& json, const Arguments& arguments);
// From an object with a member for each argument. Throws InputError.
void from_json(const Json& json, Arguments& arguments);

}  // namespace lookback
