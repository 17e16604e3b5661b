#include "judge/grading/json.hpp"

#include <cmath>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// JSON has no NaN or infinity, so they are the strings "nan", "inf" and "-inf".
Json numbers_to_json(std::span<const double> numbers) {
    Json json = Json::array();
    for (const double number : numbers) {
        const bool negative_zero = number == 0 && std::signbit(number);
        if (!std::isfinite(number)) {
            json.push_back(std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
        } else if (number == std::trunc(number) && std::abs(number) < 1e15 && !negative_zero) {
            json.push_back(static_cast<std::int64_t>(number));
        } else {
            json.push_back(number);
        }
    }
    return json;
}

Weights weights_from_json(const Json& json) {
    Weights weights;
    for (const Json& number : json) {
        weights.push_back(number.is_string() ? std::stod(number.get<std::string>())
                                             : number.get<double>());
    }
    return weights;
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

void to_json(Json& json, const Case& input) {
    json = {{"query", numbers_to_json(input.query)}, {"keys", Json::array()}};
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        json["keys"].push_back(numbers_to_json(input.key(index)));
    }
}

void from_json(const Json& json, Case& input) {
    input = {json.at("query").get<std::vector<double>>(), {}};
    for (const auto& key : json.at("keys").get<std::vector<std::vector<double>>>()) {
        if (key.size() != input.dimension()) {
            throw InputError("every key must have as many entries as the query");
        }
        input.keys.insert(input.keys.end(), key.begin(), key.end());
    }
}

void to_json(Json& json, const Trial& trial) {
    json = trial.input;
    json["expected"] = numbers_to_json(trial.expected);
    json["got"] = numbers_to_json(trial.got);
    json["verdict"] = to_string(trial.verdict);
    json["message"] = trial.message;
    json["printed"] = trial.printed;
}

void from_json(const Json& json, Trial& trial) {
    trial = {json.get<Case>(),
             weights_from_json(json.at("expected")),
             weights_from_json(json.at("got")),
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
            {"memory_bytes", result.memory_bytes}};
    for (const GroupResult& group : result.groups) {
        json["groups"].push_back({{"name", group.name}, {"verdict", to_string(group.verdict)}});
    }
    if (result.form) {
        json["form"] = result.form == Form::function ? "function" : "program";
    }
    if (!result.trials.empty()) {
        json["trials"] = result.trials;
    }
}

void from_json(const Json& json, Result& result) {
    result = {.verdict = verdict_from_json(json),
              .score = unless_null<int>(json.at("score")),
              .message = json.at("message").get<std::string>(),
              .counterexample = unless_null<Trial>(json.at("counterexample")),
              .trials = json.value("trials", std::vector<Trial>()),
              .cpu_seconds = json.at("cpu_seconds").get<double>(),
              .memory_bytes = json.at("memory_bytes").get<std::size_t>()};
    for (const Json& group : json.at("groups")) {
        result.groups.push_back({group.at("name").get<std::string>(), verdict_from_json(group)});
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
