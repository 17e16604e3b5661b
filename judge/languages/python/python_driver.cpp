#include "judge/languages/python/python_driver.hpp"

#include <sstream>

#include "judge/languages/launch.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/memo.hpp"
#include "judge/support/process.hpp"
#include "judge/support/version.hpp"

namespace lookback::python {
namespace {

// In the form that driver/compile_driver.py describes.
std::string compile_sources(const Toolchain& interpreter, const std::vector<SourceFile>& sources) {
    std::string input;
    for (const SourceFile& file : sources) {
        input += file.name + '\0' + file.contents + '\0';
    }
    Captured run = capture(
        {{interpreter.program, "-ISc", std::string(driver_files().at("compile_driver.py"))}},
        input);
    if (run.status != 0) {
        throw JudgeFault(interpreter.program.string() +
                         " cannot compile the driver: " + run.errors);
    }
    return std::move(run.output);
}

std::vector<SourceFile> sources_and_bytecode(const Toolchain& interpreter) {
    std::vector<SourceFile> files;
    for (const auto& file : driver_files()) {
        if (file.first.starts_with("lookback_driver/")) {
            files.push_back(own_file(file.first));
        }
    }
    std::istringstream compiled(
        cache::find_or_make(digest({build_id(), interpreter.identity, "driver's bytecode"}),
                            [&] { return compile_sources(interpreter, files); }));
    SourceFile file;
    for (std::streamsize length = 0; compiled >> file.name >> length; files.push_back(file)) {
        file.contents.resize(length);
        compiled.ignore().read(file.contents.data(), length);
    }
    return files;
}

}  // namespace

const std::vector<SourceFile>& driver_package(const Toolchain& interpreter) {
    static const Memo<std::vector<SourceFile>> packages;
    return packages.get(interpreter.identity, [&] { return sources_and_bytecode(interpreter); });
}

}  // namespace lookback::python
