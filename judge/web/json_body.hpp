#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/grading/json.hpp"
#include "judge/store/connection.hpp"

// Reading a request's JSON. Each function throws InputError, or a Refusal, that names the cause.
namespace lookback::web {

// A parsed value takes many times the memory of its text, so a body is refused as soon as it has
// more values than any request needs.
Json parse_body(std::string_view body);

// A tab or a line's end. The parser's message for a syntax error spells each of those in eight
// bytes, and is copied several times, so their number is bounded too.
inline bool is_json_line_space(char letter) {
    return letter == '\n' || letter == '\r' || letter == '\t';
}

std::string text_member(const Json& body, const char* name);
// Nothing if it is missing or null.
std::optional<std::string> optional_text_member(const Json& body, const char* name);

// These give nothing for null, and refuse a member that is missing.
std::optional<double> number_member(const Json& body, const char* name, double least, double most);
std::optional<std::int64_t> whole_member(const Json& body, const char* name);
std::optional<Timestamp> time_member(const Json& body, const char* name);

// "source", up to its limit.
std::string source_member(const Json& body);
void require_source_size(std::string_view source);

}  // namespace lookback::web
