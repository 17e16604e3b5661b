#include "tests/support/cold_python.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

using RowsByName = std::map<std::string, nlohmann::json>;

// A row without what may differ from one run to the next.
nlohmann::json repeatable_part(nlohmann::json row) {
    // A demo may have printed timings or random numbers.
    for (const char* key : {"cpu_seconds", "memory_bytes", "public_cpu_seconds",
                            "public_memory_bytes", "student", "file", "printed"}) {
        row.erase(key);
    }
    // Which line of a loop is running when its time ends is chance.
    for (const char* place : {"/message", "/counterexample/message"}) {
        if (const nlohmann::json::json_pointer pointer(place); row.contains(pointer)) {
            auto& message = row.at(pointer).get_ref<std::string&>();
            message.resize(std::min(message.find(" running line "), message.size()));
        }
    }
    return row;
}

RowsByName graded_by_name(const std::vector<std::string>& files, std::vector<std::string> options,
                          bool warm) {
    RowsByName rows;
    if (files.empty()) {
        return rows;
    }
    Workspace workspace;
    workspace.set("LOOKBACK_WARM_PYTHON", warm ? "1" : "0");
    options.insert(options.end(), files.begin(), files.end());
    for (const auto& row : grade(workspace, options)) {
        rows[file_name_of(row)] = repeatable_part(row);
    }
    if (rows.size() != files.size()) {
        throw std::runtime_error(fmt::format("{} rows for {} files", rows.size(), files.size()));
    }
    return rows;
}

}  // namespace

std::string differences_when_cold(const fs::path& folder, const std::string& seed,
                                  const nlohmann::json& warm_rows) {
    RowsByName warm;
    std::vector<std::string> programs;
    std::vector<std::string> others;
    for (const auto& row : warm_rows) {
        const fs::path file = folder / file_name_of(row);
        if (file.extension() != ".py" && file.extension() != ".ipynb") {
            continue;
        }
        if (row["form"] == "program") {
            programs.push_back(file);
        } else {
            others.push_back(file);
            warm[file.filename()] = repeatable_part(row);
        }
    }
    if (programs.empty() && others.empty()) {
        return "the folder holds no Python";
    }
    RowsByName cold = graded_by_name(others, {"--seed", seed}, false);
    // Cold, a program imports its libraries again for each case, which takes minutes in all.
    warm.merge(graded_by_name(programs, {"--seed", seed, "--examples"}, true));
    cold.merge(graded_by_name(programs, {"--seed", seed, "--examples"}, false));
    const auto differences = nlohmann::json::diff(warm, cold);
    return differences.empty() ? "" : differences.dump(1);
}

}  // namespace lookback::testing
