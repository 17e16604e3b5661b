#include "judge/authoring/new_exercise.hpp"

#include <fmt/core.h>

#include "judge/authoring/shell_word.hpp"
#include "judge/exercises/load.hpp"
#include "judge/exercises/manifest.hpp"
#include "judge/support/new_folder.hpp"
#include "judge/support/text.hpp"

namespace lookback {

const EmbeddedFiles& template_files();

namespace {

// A built-in exercise has no folder to copy, so the new one is based on it and has its texts.
ExerciseFiles files_based_on(const Exercise& base) {
    std::string manifest = fmt::format(
        "based_on = \"{}\"\ntitle = \"{}\"\n# precision = \"single\"\n# tolerance = {}\n"
        "# time_limit = {}\n# memory_limit = {}\n# languages = [\"python\"]\n\n[points]\n",
        base.name, base.title, base.tolerance.absolute, base.limits.cpu_seconds,
        base.limits.memory_bytes / mebibyte);
    for (const Group& group : std::span(base.groups).subspan(1)) {
        manifest += fmt::format("{} = {}\n", group.name, group.points);
    }
    const Texts texts = base.texts(base);
    ExerciseFiles files{{std::string(manifest_name), manifest},
                        {"statement.md", texts.task},
                        {"walkthrough.md", texts.walkthrough}};
    for (std::size_t index = 0; index < texts.hints.size(); ++index) {
        files[fmt::format("hints/{}.md", index + 1)] = texts.hints[index];
    }
    return files;
}

ExerciseFiles files_to_write(const std::optional<std::string>& from) {
    if (!from) {
        return files_below(template_files(), "");
    }
    const ExercisePointer original = load_exercise(*from, {});
    return original->files.empty() ? files_based_on(*original) : original->files;
}

}  // namespace

std::string write_new_exercise(const fs::path& folder, const std::optional<std::string>& from) {
    require_new_folder(folder);
    const ExerciseFiles files = files_to_write(from);
    make_new_folder(folder, [&](const fs::path& draft) {
        for (const auto& [path, contents] : files) {
            fs::create_directories((draft / path).parent_path());
            write_file(draft / path, contents);
        }
    });
    return fmt::format(
        "Wrote a working exercise to {0}. Edit its {1}, and then:\n\n"
        "  lookback audit --exercise {2}              # see what its tests catch\n"
        "  lookback serve --exercise {2}              # try it in a browser\n"
        "  lookback grade --exercise {2} SUBMISSIONS  # grade a class\n",
        printable(folder.string()),
        files.contains("reference.py") ? "exercise.toml, reference.py and statement.md"
                                       : "exercise.toml and statement.md",
        shell_word(folder.string()));
}

}  // namespace lookback
