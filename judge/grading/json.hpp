#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "judge/grading/submission.hpp"

// The JSON of `grade --json`, the API and stored results.
namespace lookback {

using Json = nlohmann::ordered_json;

// As a manifest spells it.
Json signature_json(const Signature& signature);

// Arrays nest by their shape, and a single number stands bare.
void to_json(Json& json, const Array& array);
void to_json(Json& json, const Arguments& arguments);
// From an object with a member for each argument. Throws InputError.
void from_json(const Json& json, Arguments& arguments);
void to_json(Json& json, const Trial& trial);
void from_json(const Json& json, Trial& trial);
void to_json(Json& json, const Result& result);
void from_json(const Json& json, Result& result);
void to_json(Json& json, const Graded& graded);

// Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json, int indent = -1);

}  // namespace lookback
