#pragma once

#include <string>

#include "judge/grading/signature_json.hpp"
#include "judge/grading/submission.hpp"

// The JSON of `grade --json`, the API and stored results.
namespace lookback {

void to_json(Json& json, const Trial& trial);
void from_json(const Json& json, Trial& trial);
void to_json(Json& json, const Result& result);
void from_json(const Json& json, Result& result);
void to_json(Json& json, const Graded& graded);

// Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json, int indent = -1);

}  // namespace lookback
