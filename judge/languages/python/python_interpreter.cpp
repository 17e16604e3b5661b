#include "judge/languages/python/python_interpreter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "judge/languages/launch.hpp"
#include "judge/languages/python/python_imports.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback::python {
namespace {

// Where distributions put the data of Matplotlib, apart from its code.
constexpr std::array library_data{"/etc/matplotlibrc", "/usr/share/matplotlib", "/usr/share/fonts"};

constexpr std::array fixed_environment{
    "PYTHONHASHSEED=0", "PYTHONUTF8=1", "MPLBACKEND=Agg", "JOBLIB_MULTIPROCESSING=0",
    // torch.compile would start a compiler, so it leaves its function as it is.
    "TORCHDYNAMO_DISABLE=1",
    // Libraries name their cache folders after the user, and /etc/passwd cannot be read.
    "USER=student",
    // Numerical libraries would start a spinning thread per core, all on the student's time.
    "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "MKL_NUM_THREADS=1", "NUMEXPR_NUM_THREADS=1"};

std::optional<Interpreter> examine(const fs::path& program) {
    const std::string answer =
        ask_program({program, "-c", std::string(driver_files().at("describe_python.py"))});
    std::optional<Interpreter> found;
    for (const std::string_view line : lines_of(answer)) {
        const std::string_view kind = line.substr(0, line.find(' '));
        const std::string_view value = line.substr(std::min(kind.size() + 1, line.size()));
        if (kind == "program" && fs::exists(value)) {
            found = {installed_at(value)};
        }
        if (!found) {
            continue;
        }
        Toolchain& toolchain = found->toolchain;
        if (kind == "readable") {
            toolchain.readable.emplace_back(value);
        } else if (kind == "site") {
            toolchain.readable.emplace_back(value);
            toolchain.identity += file_stamp(value);
        } else if (kind == "user_base") {
            toolchain.environment.push_back(fmt::format("PYTHONUSERBASE={}", value));
        } else if (kind == "standard" || kind == "packages") {
            auto& names = kind == "standard" ? found->standard_modules : found->packages;
            for (const std::string_view name : pieces(value, " ")) {
                names.emplace(name);
            }
        }
    }
    return found;
}

}  // namespace

Interpreter find_interpreter(const std::set<std::string>& modules) {
    std::set<std::string> wanted;
    std::ranges::transform(modules, std::inserter(wanted, wanted.end()), package_of);
    const auto lacking = [&](const Interpreter& one) {
        return std::ranges::count_if(wanted, [&](const auto& name) { return !one.has(name); });
    };
    std::optional<Interpreter> best;
    for (const fs::path& program : find_programs("python3")) {
        if (auto one = examine(program); one && (!best || lacking(*one) < lacking(*best))) {
            best = std::move(one);
        }
        if (best && lacking(*best) == 0) {
            break;
        }
    }
    if (!best) {
        throw_not_installed("python3", "python3");
    }
    Toolchain& toolchain = best->toolchain;
    toolchain.readable.insert(toolchain.readable.end(), library_data.begin(), library_data.end());
    toolchain.environment.insert(toolchain.environment.end(), fixed_environment.begin(),
                                 fixed_environment.end());
    return std::move(*best);
}

}  // namespace lookback::python
