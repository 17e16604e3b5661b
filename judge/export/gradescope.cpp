#include <fmt/core.h>
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <cstring>
#include <map>
#include <set>

#include "judge/classroom/zip_writer.hpp"
#include "judge/export/exports.hpp"
#include "judge/export/shipped.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// This program and what the loader has loaded for it, by the names that they get in the zip.
// Gradescope's system is older than the one that built them.
std::map<std::string, std::string> running_program() {
    using Files = std::map<std::string, std::string>;
    Files files{{"lookback", "/proc/self/exe"}};
    const auto add = [](dl_phdr_info* object, std::size_t /*size*/, void* found) {
        const std::string path = object->dlpi_name;
        if (path.find('/') != path.npos) {  // neither the program itself nor the kernel's vDSO
            const bool loader = object->dlpi_addr == ::getauxval(AT_BASE);
            static_cast<Files*>(found)->emplace(loader ? "loader" : base_name(path), path);
        }
        return 0;
    };
    ::dl_iterate_phdr(add, &files);
    if (!files.contains("loader")) {
        throw JudgeFault("cannot find this program's loader; run lookback directly");
    }
    return files;
}

}  // namespace

void export_gradescope(const GradingSettings& settings, const fs::path& out) {
    const std::string& seed = settings.seed;
    if (seed.empty() || seed.size() > 1000 || seed != trimmed(printable(seed))) {
        throw InputError(
            "an autograder's seed must be 1 to 1000 bytes of plain text, with no space at either "
            "end");
    }
    if (fs::exists(out) && !fs::is_regular_file(out)) {
        throw InputError(fmt::format("{} is in the way; name a zip file", out.string()));
    }
    if (::access(fs::absolute(out).parent_path().c_str(), W_OK) != 0) {
        throw InputError(fmt::format("cannot write {}: {}", out.string(), std::strerror(errno)));
    }
    std::vector<ZipMember> members{{"state/lookback/seed", seed + "\n", 0600}};
    for (const char* script : {"setup.sh", "run_autograder", "lookback"}) {
        const std::string path = fmt::format("judge/export/gradescope/{}", script);
        members.push_back({script, std::string(export_files().at(path)), 0755});
    }
    for (const auto& [name, path] : running_program()) {
        members.push_back({"program/" + name, read_file(path), 0755});
    }
    for (const Input& saved : settings.saved_cases) {
        members.push_back({fmt::format("cases/{:06}.in", members.size()),
                           format_input(settings.exercise->signature, saved), 0600});
    }
    // One right solution in each language, a function if there is one, since those run fastest.
    std::set<Language> covered;
    for (const bool functions : {true, false}) {
        for (const SampleSubmission& sample : sample_submissions()) {
            if (sample.expected == Verdict::AC && mentions_function(sample.code) == functions &&
                covered.insert(sample.language).second) {
                members.push_back(
                    {fmt::format("self-test/{}", sample.name), std::string(sample.code)});
            }
        }
    }
    replace_file(out, zip_of(members), 0600);
}

}  // namespace lookback
