#include "judge/web/json_body.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/languages/source.hpp"
#include "judge/support/errors.hpp"
#include "judge/web/http.hpp"

namespace lookback::web {
namespace {

// The body, "inputs", one input, and an argument's axes.
constexpr int max_depth = 3 + static_cast<int>(max_axes);
// Objects, members and strings together. Finding a member takes linear time.
constexpr std::size_t max_members = 200;
constexpr std::size_t max_lists = 1 << 15;
constexpr std::size_t max_numbers = 1 << 19;
// Enough to put each number on a line of its own.
constexpr std::ptrdiff_t max_line_spaces = 1 << 20;

// The years 2001 and 3000. A time in seconds, or in microseconds, is outside them.
constexpr Timestamp earliest_time = 978'307'200'000;
constexpr Timestamp latest_time = 32'503'680'000'000;

class ValueCounter {
public:
    bool operator()(int depth, Json::parse_event_t event, const Json& value) {
        using Event = Json::parse_event_t;
        if (event == Event::array_start) {
            ++lists_;
        } else if (event == Event::value &&
                   (!value.is_string() || value == "inf" || value == "-inf")) {
            ++numbers_;
        } else if (event != Event::array_end && event != Event::object_end) {
            ++members_;
        }
        if (depth > max_depth || members_ > max_members) {
            throw InputError("The JSON is nested too deeply, or has too many members.");
        }
        if (lists_ > max_lists || numbers_ > max_numbers) {
            throw InputError(fmt::format("A request may hold {} numbers in {} lists at most.",
                                         max_numbers, max_lists));
        }
        return true;
    }

private:
    std::size_t members_ = 0;
    std::size_t lists_ = 0;
    std::size_t numbers_ = 0;
};

// Null if the member is null.
const Json* member_if(const Json& body, const char* name, const auto& is_fit,
                      std::string_view wanted) {
    const auto found = body.find(name);
    if (found == body.end() || !(found->is_null() || is_fit(*found))) {
        throw InputError(fmt::format("\"{}\" must be {}.", name, wanted));
    }
    return found->is_null() ? nullptr : &*found;
}

std::optional<std::int64_t> whole_within(const Json& body, const char* name, std::int64_t least,
                                         std::int64_t most, std::string_view wanted) {
    const auto is_fit = [&](const Json& value) {
        return value.is_number_integer() && value.get<double>() >= static_cast<double>(least) &&
               value.get<double>() <= static_cast<double>(most);
    };
    const Json* value = member_if(body, name, is_fit, wanted);
    return value != nullptr ? std::optional(value->get<std::int64_t>()) : std::nullopt;
}

}  // namespace

Json parse_body(std::string_view body) {
    if (std::ranges::count_if(body, is_json_line_space) > max_line_spaces) {
        throw InputError("The JSON has too many lines and tabs; send it without indentation.");
    }
    ValueCounter counter;
    Json json = Json::parse(body, std::ref(counter), false);
    if (!json.is_object()) {
        throw InputError("The body must be a JSON object, in UTF-8.");
    }
    return json;
}

std::string text_member(const Json& body, const char* name) {
    const auto found = body.find(name);
    if (found == body.end() || !found->is_string()) {
        throw InputError(fmt::format("\"{}\" must be a string.", name));
    }
    return *found;
}

std::optional<std::string> optional_text_member(const Json& body, const char* name) {
    const auto found = body.find(name);
    return found == body.end() || found->is_null() ? std::nullopt
                                                   : std::optional(text_member(body, name));
}

std::optional<double> number_member(const Json& body, const char* name, double least, double most) {
    const auto is_fit = [&](const Json& value) {
        return value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
    };
    const Json* value =
        member_if(body, name, is_fit, fmt::format("a number from {} to {}", least, most));
    return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
}

std::optional<std::int64_t> whole_member(const Json& body, const char* name) {
    constexpr std::int64_t largest_exact_in_javascript = std::int64_t{1} << 53;
    return whole_within(body, name, 0, largest_exact_in_javascript, "a whole number");
}

std::optional<Timestamp> time_member(const Json& body, const char* name) {
    return whole_within(body, name, earliest_time, latest_time,
                        "a time in milliseconds since 1970, or null");
}

std::string source_member(const Json& body) {
    std::string text = text_member(body, "source");
    require_source_size(text);
    return text;
}

void require_source_size(std::string_view source) {
    if (source.size() > max_source_bytes) {
        throw Refusal(Status::too_large,
                      fmt::format("The source may be {} MiB at most.", max_source_bytes >> 20));
    }
}

}  // namespace lookback::web
