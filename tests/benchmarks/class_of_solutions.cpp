#include "tests/benchmarks/class_of_solutions.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <random>

#include "judge/languages/definition.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "tests/benchmarks/harness.hpp"

namespace lookback::bench {
namespace {

// The text between the line that holds `mark` and the next mark.
std::string section(std::string_view text, std::string_view mark) {
    text.remove_prefix(text.find('\n', text.find(fmt::format("@ {}", mark))) + 1);
    const std::size_t next = text.find("@ ");
    return std::string(
        text.substr(0, next == std::string::npos ? next : text.rfind('\n', next) + 1));
}

// What a C++ file with the line "INCLUDES a b" opens with. A quarter take all the headers. The rest
// have those that they need and some that they do not, in any order.
std::string with_includes(std::string_view text, int serial, Quality quality) {
    const std::string_view line = lines_of(text).front();
    const std::string_view rest = text.substr(line.size() + 1);
    if (quality == Quality::unusual) {
        return replaced(rest, "using namespace std;", "");
    }
    std::mt19937 random(serial);
    const auto happens = [&](unsigned percent) { return random() % 100 < percent; };
    std::vector<std::string_view> headers{"bits/stdc++.h"};
    if (!happens(25)) {
        headers = pieces(line.substr(line.find(' ')), " ");
        for (const auto& [header, percent] : {std::pair("iostream", 60),
                                              {"algorithm", 50},
                                              {"iomanip", 25},
                                              {"limits", 20},
                                              {"cassert", 15},
                                              {"stdexcept", 15},
                                              {"string", 15},
                                              {"cstdio", 10}}) {
            if (happens(percent)) {
                headers.emplace_back(header);
            }
        }
        std::ranges::shuffle(headers, random);
    }
    return fmt::format("#include <{}>\n{}", fmt::join(headers, ">\n#include <"), rest);
}

void must_succeed(const Command& command, const Descriptor& input) {
    const Descriptor output = make_memory_file();
    if (wait_for(spawn(command, {input.get(), output.get(), output.get()})) != 0) {
        throw JudgeFault("the bare loop failed: " + output.read_at(0, 2000));
    }
}

Command prepare_bare(const fs::path& source) {
    const Language language = language_of(source.string(), "").value();
    const fs::path tool = definition_of(language).find_toolchain().program;
    const std::string built = source.string() + ".built";
    const std::vector<std::string> environment{"PATH=/usr/bin:/bin", "LANG=C.UTF-8"};
    if (language == Language::cpp || language == Language::c) {
        must_succeed({{tool, "-O2", source, "-o", built, "-lm"}, environment}, make_memory_file());
        return {{built}, environment};
    }
    if (language == Language::rust) {
        must_succeed({{tool, "-O", "--edition=2021", source, "-o", built}, environment},
                     make_memory_file());
        return {{built}, environment};
    }
    if (language == Language::typescript) {
        must_succeed({{tool, source, "--outfile=" + built + ".cjs", "--format=cjs"}, environment},
                     make_memory_file());
        return {{definition_of(Language::javascript).find_toolchain().program, built + ".cjs"},
                environment};
    }
    if (language == Language::java) {
        must_succeed({{tool.parent_path() / "javac", "-d", built, source}, environment},
                     make_memory_file());
        return {{tool, "-cp", built, "Solution"}, environment};
    }
    // Without site packages, whose start-up cost varies from one installation to the next.
    return {language == Language::python ? std::vector<std::string>{tool, "-S", source}
                                         : std::vector<std::string>{tool, source},
            environment};
}

}  // namespace

SourceFile solution(Language language, Form form, int serial, Quality quality) {
    const std::string extension(extension_of(language));
    const std::string parts =
        read_file(testing::source_path("tests/submissions/benchmark/parts" + extension + ".txt"));
    std::string text = section(parts, fmt::format("style {}", serial % 3));
    text += section(parts, form == Form::program ? "program" : "function");
    if (language == Language::cpp) {
        text = with_includes(text, serial, quality);
    }
    if (form == Form::program || (quality == Quality::unusual && language != Language::cpp)) {
        text = replaced(text, "attentionWeights", "weigh");
    }
    // The three usual mistakes, in turn.
    const int mistake = quality == Quality::wrong ? serial / 3 % 3 : -1;
    text = replaced(text, "POWER", mistake == 0 ? "0" : mistake == 1 ? "1" : "0.5");
    text = replaced(text, "SHIFT", mistake == 2 ? "0" : "top");
    text += quality == Quality::broken ? ")\n" : "";
    text += fmt::format("{} {}\n", language == Language::python ? "#" : "//", serial);
    return {fmt::format("student{}{}", serial, extension), text};
}

fs::path write_class(const testing::Workspace& workspace, const std::vector<Language>& languages,
                     Form form, int each, Quality quality) {
    static int serial = 0;
    const std::string folder = fmt::format("class{}", serial);
    for (const Language language : languages) {
        for (int index = 0; index < each; ++index) {
            const SourceFile file = solution(language, form, serial++, quality);
            workspace.write(folder + "/" + file.name, file.contents);
        }
    }
    return workspace.root() / folder;
}

void run_bare_loop(const fs::path& folder, const fs::path& tests) {
    const std::vector<fs::path> sources(fs::directory_iterator(folder), {});
    std::vector<fs::path> inputs;
    std::copy_if(fs::recursive_directory_iterator(tests), {}, std::back_inserter(inputs),
                 [](const fs::path& path) { return path.extension() == ".in"; });
    // In two passes, so that both cores stay busy to the end.
    std::vector<Command> commands(sources.size());
    for_each_in_parallel(
        sources.size(), [&](std::size_t index) { commands[index] = prepare_bare(sources[index]); });
    for_each_in_parallel(sources.size() * inputs.size(), [&](std::size_t index) {
        const fs::path& input = inputs[index % inputs.size()];
        must_succeed(commands[index / inputs.size()],
                     Descriptor(::open(input.c_str(), O_RDONLY | O_CLOEXEC)));
    });
}

}  // namespace lookback::bench
