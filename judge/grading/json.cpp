#include "judge/grading/json.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// A whole number past this is written with an exponent, as a double.
constexpr double largest_plain_integer = 1e15;

// JSON has no NaN or infinity, so they are the strings "nan", "inf" and "-inf".
Json number_to_json(double number) {
    const bool negative_zero = number == 0 && std::signbit(number);
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf";
    }
    if (number == std::trunc(number) && std::abs(number) < largest_plain_integer &&
        !negative_zero) {
        return static_cast<std::int64_t>(number);
    }
    return number;
}

Json nested_json(std::span<const std::size_t> extents, std::span<const double> numbers) {
    if (extents.empty()) {
        return number_to_json(numbers.front());
    }
    Json list = Json::array();
    for (std::size_t item = 0; item < extents.front(); ++item) {
        const std::size_t stride = numbers.size() / extents.front();
        list.push_back(nested_json(extents.subspan(1), numbers.subspan(item * stride, stride)));
    }
    return list;
}

void append_numbers(const Json& json, std::span<const std::size_t> extents, const std::string& name,
                    Numbers& numbers) {
    if (json.is_array() != !extents.empty() ||
        (json.is_array() && json.size() != extents.front())) {
        throw InputError(fmt::format("the rows of \"{}\" must all be equally long", name));
    }
    if (json.is_array()) {
        for (const Json& item : json) {
            append_numbers(item, extents.subspan(1), name, numbers);
        }
    } else if (json.is_number()) {
        numbers.push_back(json.get<double>());
    } else if (json == "nan" || json == "inf" || json == "-inf") {
        numbers.push_back(std::stod(json.get<std::string>()));
    } else {
        throw InputError(
            fmt::format("\"{}\" must be a number, a list of numbers, or lists of those", name));
    }
}

Array array_from_json(const Json& json, const std::string& name) {
    Array array;
    for (const Json* list = &json; list != nullptr && list->is_array();
         list = list->empty() ? nullptr : &list->front()) {
        if (array.extents.size() == max_axes) {
            throw InputError(fmt::format("\"{}\" has more than {} axes", name, max_axes));
        }
        array.extents.push_back(list->size());
    }
    append_numbers(json, array.extents, name, array.numbers);
    return array;
}

Json axes_json(const Signature& signature, const std::vector<Axis>& axes) {
    Json json = Json::array();
    for (const Axis& axis : axes) {
        json.push_back(axis.size ? Json(signature.sizes[*axis.size].name) : Json(axis.constant));
    }
    return json;
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> unless_null(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Verdict verdict_from_json(const Json& json) {
    return verdict_named(json.at("verdict").get<std::string>()).value();
}

}  // namespace

Json signature_json(const Signature& signature) {
    Json json{
        {"function", signature.function},     {"sizes", Json::array()},
        {"arguments", Json::array()},         {"result", axes_json(signature, signature.result)},
        {"entry_noun", signature.entry_noun}, {"entry_owner", signature.entry_owner}};
    for (const Size& size : signature.sizes) {
        json["sizes"].push_back({{"name", size.name}, {"range", {size.least, size.most}}});
    }
    for (const Argument& argument : signature.arguments) {
        Json item{{"name", argument.name}, {"shape", axes_json(signature, argument.axes)}};
        if (argument.type == NumberType::index) {
            item["type"] = "index";
            item["of"] = axes_json(signature, {argument.of}).front();
        } else {
            item["type"] = argument.type == NumberType::real ? "float" : "int";
            item["range"] = {number_to_json(argument.low), number_to_json(argument.high)};
        }
        json["arguments"].push_back(std::move(item));
    }
    return json;
}

void to_json(Json& json, const Array& array) {
    json = nested_json(array.extents, array.numbers);
}

void to_json(Json& json, const Arguments& arguments) {
    json = Json::object();
    for (const auto& [name, array] : arguments.arrays) {
        json[name] = array;
    }
}

void from_json(const Json& json, Arguments& arguments) {
    if (!json.is_object()) {
        throw InputError("an input must be an object with a member for each argument");
    }
    arguments = {};
    for (const auto& [name, value] : json.items()) {
        if (!is_trial_member(name)) {
            arguments.arrays.push_back({name, array_from_json(value, name)});
        }
    }
}

void to_json(Json& json, const Trial& trial) {
    const bool same_count = trial.got.size() == trial.expected.numbers.size();
    json = trial.input;
    json["expected"] = trial.expected;
    json["got"] =
        nested_json(same_count ? trial.expected.extents : Extents{trial.got.size()}, trial.got);
    json["verdict"] = to_string(trial.verdict);
    json["message"] = trial.message;
    json["printed"] = trial.printed;
}

void from_json(const Json& json, Trial& trial) {
    trial = {json.get<Arguments>(),
             array_from_json(json.at("expected"), "expected"),
             array_from_json(json.at("got"), "got").numbers,
             verdict_from_json(json),
             json.at("message").get<std::string>(),
             json.at("printed").get<std::string>()};
}

void to_json(Json& json, const Result& result) {
    const auto& diagnosis = result.diagnosis;
    json = {{"verdict", to_string(result.verdict)},
            {"score", or_null(result.score)},
            {"message", result.message},
            {"diagnosis", diagnosis ? Json(diagnosis->id) : Json()},
            {"explanation", diagnosis ? Json(diagnosis->explanation) : Json()},
            {"hint", diagnosis ? Json(diagnosis->hint) : Json()},
            {"groups", Json::array()},
            {"counterexample", or_null(result.counterexample)},
            {"form", nullptr},
            {"cpu_seconds", result.cpu_seconds},
            {"memory_bytes", result.memory_bytes},
            {"public_cpu_seconds", result.public_cpu_seconds},
            {"public_memory_bytes", result.public_memory_bytes},
            {"notes", result.notes},
            {"printed", result.printed}};
    for (const GroupResult& group : result.groups) {
        json["groups"].push_back({{"name", group.name},
                                  {"verdict", to_string(group.verdict)},
                                  {"points", group.points}});
    }
    if (result.form) {
        json["form"] = result.form == Form::function ? "function" : "program";
    }
    if (!result.trials.empty()) {
        json["trials"] = result.trials;
    }
}

void from_json(const Json& json, Result& result) {
    result = {
        .verdict = verdict_from_json(json),
        .score = unless_null<int>(json.at("score")),
        .message = json.at("message").get<std::string>(),
        .counterexample = unless_null<Trial>(json.at("counterexample")),
        .trials = json.value("trials", std::vector<Trial>()),
        .cpu_seconds = json.at("cpu_seconds").get<double>(),
        .memory_bytes = json.at("memory_bytes").get<std::size_t>(),
        // Results stored by 0.1.0 lack these, and the groups' points, which were the defaults.
        .public_cpu_seconds = json.value("public_cpu_seconds", 0.0),
        .public_memory_bytes = json.value("public_memory_bytes", std::size_t{0}),
        .notes = json.value("notes", std::vector<std::string>()),
        .printed = json.value("printed", "")};
    for (const Json& group : json.at("groups")) {
        const auto name = group.at("name").get<std::string>();
        const std::size_t index = group_index(name);
        const int usual = index < default_groups.size() ? default_groups[index].points : 0;
        result.groups.push_back({name, verdict_from_json(group), group.value("points", usual)});
    }
    if (const auto form = unless_null<std::string>(json.at("form"))) {
        result.form = form == "function" ? Form::function : Form::program;
    }
    if (const auto id = unless_null<std::string>(json.at("diagnosis"))) {
        result.diagnosis = {*id, json.at("explanation").get<std::string>(),
                            json.at("hint").get<std::string>()};
    }
}

void to_json(Json& json, const Graded& graded) {
    const Submission& submission = graded.submission;
    const auto* source = std::get_if<Source>(&submission.work);
    json = {{"student", submission.student},
            {"student_id", or_null(submission.student_id)},
            {"file", submission.file},
            {"language", source != nullptr ? Json(to_string(source->language)) : Json()},
            {"late", submission.late}};
    json.update(Json(graded.result));
}

std::string to_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lookback
