#include "judge/grading/json.hpp"

namespace lookback {
namespace {

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> unless_null(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

std::string text_if_any(const Json& json, const char* name) {
    return unless_null<std::string>(json.value(name, Json())).value_or("");
}

Verdict verdict_from_json(const Json& json) {
    return verdict_named(json.at("verdict").get<std::string>()).value();
}

// One array stands bare, and several members are an object. No numbers at all are `[]`.
Json output_json(const Output& output) {
    Json members = Json::object();
    for (std::size_t index = 0; index < output.members.size(); ++index) {
        const auto& [name, extents, type] = output.members[index];
        members[name] =
            type == MemberType::none ? Json() : nested_json(extents, output.numbers_of(index));
    }
    return output.members.empty()  ? Json::array()
           : output.is_one_array() ? members.front()
                                   : members;
}

Output output_from_json(const Json& json) {
    Output output;
    const auto add = [&](const std::string& name, const Json& value) {
        const Array array = value.is_null() ? Array() : array_from_json(value, name);
        output.members.push_back(
            {name, array.extents, value.is_null() ? MemberType::none : MemberType::real});
        output.numbers.insert(output.numbers.end(), array.numbers.begin(), array.numbers.end());
    };
    if (json.is_object()) {
        for (const auto& [name, value] : json.items()) {
            add(name, value);
        }
    } else if (json != Json::array()) {
        add("", json);
    }
    return output;
}

}  // namespace

void to_json(Json& json, const Trial& trial) {
    json = trial.input;
    json["expected"] = output_json(trial.expected);
    json["got"] = output_json(trial.got);
    json["verdict"] = to_string(trial.verdict);
    json["message"] = trial.message;
    json["printed"] = trial.printed;
    if (trial.wrong) {
        Json& wrong = json[wrong_places_name] = Json::object();
        for (const auto& [name, places] : *trial.wrong) {
            wrong[name] = or_null(places);
        }
    }
}

void from_json(const Json& json, Trial& trial) {
    trial = {json.get<Arguments>(),
             output_from_json(json.at("expected")),
             output_from_json(json.at("got")),
             verdict_from_json(json),
             json.at("message").get<std::string>(),
             json.at("printed").get<std::string>()};
    if (const auto wrong = json.find(wrong_places_name); wrong != json.end()) {
        trial.wrong.emplace();
        for (const auto& [name, places] : wrong->items()) {
            trial.wrong->emplace(name, unless_null<std::vector<std::size_t>>(places));
        }
    }
}

void to_json(Json& json, const Result& result) {
    const auto& diagnosis = result.diagnosis;
    json = {{"verdict", to_string(result.verdict)},
            {"score", result.score ? number_to_json(*result.score) : Json()},
            {"message", result.message},
            {"diagnosis", diagnosis ? Json(diagnosis->id) : Json()},
            {"explanation", diagnosis ? Json(diagnosis->explanation) : Json()},
            {"hint", diagnosis ? Json(diagnosis->hint) : Json()},
            {"groups", Json::array()},
            {"counterexample", or_null(result.counterexample)},
            {"form", nullptr},
            {"arrays", result.arrays ? Json(to_string(*result.arrays)) : Json()},
            {"cpu_seconds", result.cpu_seconds},
            {"memory_bytes", result.memory_bytes},
            {"public_cpu_seconds", result.public_cpu_seconds},
            {"public_memory_bytes", result.public_memory_bytes},
            {"notes", result.notes},
            {"printed", result.printed},
            {"clues", Json::array()},
            {"forbidden", text_or_null(result.forbidden)},
            {"behaviour", text_or_null(result.behaviour)}};
    for (const auto& [kind, text] : result.clues) {
        json["clues"].push_back({{"kind", kind}, {"text", text}});
    }
    for (const auto& [name, weight, part] : result.parts) {
        Json item{{"name", name}, {"weight", number_to_json(weight)}};
        item.update(Json(part));
        json["parts"].push_back(std::move(item));
    }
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
        .score = unless_null<double>(json.at("score")),
        .message = json.at("message").get<std::string>(),
        .counterexample = unless_null<Trial>(json.at("counterexample")),
        .trials = json.value("trials", std::vector<Trial>()),
        .cpu_seconds = json.at("cpu_seconds").get<double>(),
        .memory_bytes = json.at("memory_bytes").get<std::size_t>(),
        // Results stored by 0.1.0 lack these, and the groups' points, which were the defaults.
        .public_cpu_seconds = json.value("public_cpu_seconds", 0.0),
        .public_memory_bytes = json.value("public_memory_bytes", std::size_t{0}),
        .notes = json.value("notes", std::vector<std::string>()),
        .printed = json.value("printed", ""),
        // Results stored by 0.2.0 lack the rest.
        .forbidden = text_if_any(json, "forbidden"),
        .behaviour = text_if_any(json, "behaviour")};
    result.arrays = array_kind_named(text_if_any(json, "arrays"));
    for (const Json& clue : json.value("clues", Json::array())) {
        result.clues.push_back({clue.at("kind"), clue.at("text")});
    }
    for (const Json& part : json.value("parts", Json::array())) {
        result.parts.push_back({part.at("name"), part.at("weight"), part.get<Result>()});
    }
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
