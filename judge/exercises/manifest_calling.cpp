#include "judge/exercises/manifest_calling.hpp"

#include <algorithm>
#include <cctype>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

std::string read_python_name(const TomlValue& value, std::string_view wanted) {
    std::string name = value.text();
    const auto is_name_letter = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
    };
    if (contains('.' + name + '.', "..") || !std::ranges::all_of(name, is_name_letter)) {
        value.must_be(wanted);
    }
    return name;
}

}  // namespace

std::vector<std::string> read_python_names(const TomlValue& list, std::string_view wanted) {
    std::vector<std::string> names;
    for (const TomlValue& item : list.list(R"(a list such as ["scipy"])")) {
        names.push_back(read_python_name(item, wanted));
    }
    return names;
}

void read_calling(const TomlValue& table, Calling& calling) {
    if (const auto arrays = table.find("arrays")) {
        calling.arrays = array_kind_named(arrays->text());
        if (!calling.arrays) {
            arrays->must_be(R"("lists", "numpy" or "torch")");
        }
    }
    if (const auto module = table.find("module")) {
        constexpr std::string_view wanted =
            R"(the name that Python imports, such as "course.layers" for course/layers.py)";
        calling.module = read_python_name(*module, wanted);
        if (calling.module.ends_with(".py")) {
            module->must_be(wanted);
        }
    }
    if (const auto forbid = table.find("forbid")) {
        calling.forbid = read_python_names(
            *forbid, R"(the name of a function, class or package, such as "softmax" or "scipy")");
    }
}

}  // namespace lookback
