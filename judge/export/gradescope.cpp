#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/export/destination.hpp"
#include "judge/export/exports.hpp"
#include "judge/export/shipped.hpp"
#include "judge/languages/python/homework_driver.hpp"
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

// What setup.sh installs for, and the options that the judge is started with: one to a line.
void add_needs(std::vector<ZipMember>& members, const ExercisePointer& exercise) {
    std::set<std::string_view> languages;
    for (const Language language : languages_taken(*exercise)) {
        languages.insert(to_string(language));
    }
    for (const auto& [path, contents] : exercise->files) {
        if (const auto language = language_of(path, contents)) {
            languages.insert(to_string(*language));
        }
    }
    members.push_back({"languages.txt", fmt::to_string(fmt::join(languages, "\n"))});
    std::set<std::string> packages;
    std::set<std::string> time_limits;
    std::set<std::string> memory_limits;
    for (const auto& [name, weight, part] : parts_of(exercise)) {
        packages.insert(part->packages.begin(), part->packages.end());
        packages.insert(library_of(part->calling.arrays.value_or(ArrayKind::lists)));
        time_limits.insert(fmt::format("--time-limit={}\n", part->limits.cpu_seconds));
        memory_limits.insert(
            fmt::format("--memory-limit={}\n", part->limits.memory_bytes / mebibyte));
    }
    packages.erase("");
    members.push_back({"packages.txt", fmt::to_string(fmt::join(packages, "\n"))});
    // An option holds for every part, so limits that differ are left to the manifest.
    const auto shared = [](const std::set<std::string>& options) {
        return options.size() == 1 ? *options.begin() : "";
    };
    members.push_back({"options.txt", shared(time_limits) + shared(memory_limits)});
}

// One file in each language that students may use: a right solution, or else the starter code.
void add_self_test(std::vector<ZipMember>& members, const ExercisePointer& exercise) {
    // A homework's reference may be a tree, and may call what its students must not.
    auto samples =
        is_homework(exercise) ? std::vector<SampleSubmission>() : sample_submissions(*exercise);
    // Functions run fastest.
    std::stable_partition(samples.begin(), samples.end(), [](const SampleSubmission& sample) {
        return sample.form == Form::function;
    });
    for (const Language language : languages_taken(*exercise)) {
        const auto right = std::ranges::find_if(samples, [&](const SampleSubmission& sample) {
            return sample.language == language && sample.expected == Verdict::AC;
        });
        // Files with one stem could be taken for one student's.
        const std::string name = fmt::format("{}{}", to_string(language), extension_of(language));
        if (right != samples.end()) {
            members.push_back({"self-test/right/" + name, right->code, 0600});
        } else {
            members.push_back({"self-test/starter/" + name, exercise->starter_code(language)});
        }
    }
}

}  // namespace

void export_gradescope(const GradingSettings& settings, const fs::path& out) {
    const Exercise& exercise = *settings.exercise;
    const std::string& seed = settings.seed;
    constexpr std::size_t longest_seed = 1000;
    if (seed.empty() || seed.size() > longest_seed || seed != trimmed(printable(seed))) {
        throw InputError(fmt::format(
            "an autograder's seed must be 1 to {} bytes of plain text, with no space at either end",
            longest_seed));
    }
    require_zip_path(out);
    // An author's mistake should show here, not in the log of Gradescope's build.
    for (const Part& part : parts_of(settings.exercise)) {
        part.exercise->examples();
    }

    std::vector<ZipMember> members{{"state/lookback/seed", seed + "\n", 0600}};
    for (const char* script : {"setup.sh", "run_autograder", "lookback"}) {
        const std::string path = fmt::format("judge/export/gradescope/{}", script);
        members.push_back({script, std::string(export_files().at(path)), 0755});
    }
    for (const auto& [name, path] : running_program()) {
        members.push_back({"program/" + name, read_file(path), 0755});
    }
    for (const auto& [path, contents] : exercise.files) {
        members.push_back({fmt::format("exercise/{}/{}", exercise.name, path), contents, 0600});
    }
    for (const Input& saved : settings.saved_cases) {
        members.push_back({fmt::format("cases/{:06}.in", members.size()),
                           format_input(exercise.signature, saved), 0600});
    }
    add_needs(members, settings.exercise);
    add_self_test(members, settings.exercise);
    replace_file(out, zip_of(members), 0600);
}

}  // namespace lookback
