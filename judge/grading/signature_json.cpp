#include "judge/grading/signature_json.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/exercises/trial.hpp"
#include "judge/support/errors.hpp"
#include "solution/size_formula.hpp"

namespace lookback {
namespace {

// A whole number past this is written with an exponent, as a double.
constexpr double largest_plain_integer = 1e15;

// A wrong answer may have more axes than any argument.
constexpr std::size_t most_json_axes = 16;

bool names_number(const Json& json) {
    return json == "nan" || json == "inf" || json == "-inf";
}

void append_numbers(const Json& json, std::span<const std::size_t> extents, const std::string& name,
                    Array& array) {
    if (json.is_array() != !extents.empty() ||
        (json.is_array() && json.size() != extents.front())) {
        throw InputError(fmt::format("the rows of \"{}\" must all be equally long", name));
    }
    if (json.is_array()) {
        for (const Json& item : json) {
            append_numbers(item, extents.subspan(1), name, array);
        }
    } else if (json.is_number()) {
        array.numbers.push_back(json.get<double>());
    } else if (json.is_boolean()) {
        array.numbers.push_back(json.get<bool>() ? 1 : 0);
        array.is_boolean = true;
    } else if (names_number(json)) {
        array.numbers.push_back(std::stod(json.get<std::string>()));
    } else {
        throw InputError(
            fmt::format("\"{}\" must be a number, a list of numbers, or lists of those", name));
    }
}

Json axes_json(const Signature& signature, const std::vector<Axis>& axes) {
    Json json = Json::array();
    for (const Axis& axis : axes) {
        json.push_back(axis.size ? Json(signature.sizes[*axis.size].name) : Json(axis.constant));
    }
    return json;
}

Json size_json(const Size& size) {
    Json json{{"name", size.name}};
    if (size.is_computed()) {
        json["value"] = size.formula;
    }
    if (size.most != max_computed_size) {
        json["range"] = {size.least, size.most};
    }
    return json;
}

Json argument_json(const Signature& signature, const Argument& argument) {
    Json json{{"name", argument.name},
              {"shape", axes_json(signature, argument.axes)},
              {"type", type_names.at(static_cast<std::size_t>(argument.type))}};
    if (argument.type == NumberType::index) {
        json["of"] = axes_json(signature, {argument.of}).front();
    } else if (argument.type == NumberType::choice) {
        json["of"] = argument.choices;
    } else if (argument.size) {
        json["size"] = signature.sizes[*argument.size].name;
    } else if (argument.type != NumberType::boolean) {
        json["range"] = {number_to_json(argument.low), number_to_json(argument.high)};
    }
    for (const double value : argument.also) {
        json["also"].push_back(number_to_json(value));
    }
    return json;
}

Json as_booleans(Json json) {
    if (!json.is_array()) {
        return json != 0;
    }
    for (Json& item : json) {
        item = as_booleans(std::move(item));
    }
    return json;
}

}  // namespace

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

Array array_from_json(const Json& json, const std::string& name) {
    Array array;
    for (const Json* list = &json; list != nullptr && list->is_array();
         list = list->empty() ? nullptr : &list->front()) {
        if (array.extents.size() == most_json_axes) {
            throw InputError(fmt::format("\"{}\" has more than {} axes", name, most_json_axes));
        }
        array.extents.push_back(list->size());
    }
    append_numbers(json, array.extents, name, array);
    return array;
}

Json signature_json(const Signature& signature) {
    Json json{
        {"function", signature.function},
        {"sizes", Json::array()},
        {"arguments", Json::array()},
        {"result", signature.has_free_result ? Json() : axes_json(signature, signature.result)},
        {"entry_noun", signature.entry_noun},
        {"entry_owner", signature.entry_owner}};
    for (const Size& size : signature.sizes) {
        if (size.has_own_name()) {
            json["sizes"].push_back(size_json(size));
        }
    }
    for (const Argument& argument : signature.arguments) {
        json["arguments"].push_back(argument_json(signature, argument));
    }
    return json;
}

void to_json(Json& json, const Array& array) {
    json = array.choice.empty() ? nested_json(array.extents, array.numbers) : Json(array.choice);
    if (array.is_boolean) {
        json = as_booleans(std::move(json));
    }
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
        if (is_trial_member(name)) {
            continue;
        }
        const bool is_word = value.is_string() && !names_number(value) &&
                             !value.get_ref<const std::string&>().empty();
        arguments.arrays.push_back(
            {name, is_word ? Array{.numbers = {0}, .choice = value.get<std::string>()}
                           : array_from_json(value, name)});
    }
}

}  // namespace lookback
