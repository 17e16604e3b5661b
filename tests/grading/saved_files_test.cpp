// Sources as editors and operating systems really save them.
#include <gmock/gmock.h>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"

namespace lookback::testing {
namespace {

constexpr std::array correct_samples{"correct.py",        "correct.js",   "correct.cpp",
                                     "correct_program.c", "Correct.java", "correct.ts",
                                     "correct.rs"};

std::string sample(const fs::path& name) {
    return read_file(source_path("solution/examples") / name);
}

std::string comment(const fs::path& name, std::string_view text) {
    return (name.extension() == ".py" ? "# " : "// ") + std::string(text) + "\n";
}

void expect_all(const Workspace& workspace, std::size_t count, const char* verdict,
                const char* says = "") {
    const auto rows = grade(workspace, {"class", "--examples"});
    EXPECT_EQ(rows.size(), count);
    for (const auto& row : rows) {
        EXPECT_EQ(row["verdict"], verdict) << row["file"] << row["message"];
        EXPECT_THAT(row["message"].get<std::string>(), ::testing::HasSubstr(says));
    }
}

TEST(SavedFiles, MarksLineEndsCommentsAndNamesChangeNothing) {
    const Workspace workspace;
    for (const fs::path name : correct_samples) {
        const std::string ending = name.extension();
        workspace.write("class/windows" + ending,
                        "\xEF\xBB\xBF" + replaced(sample(name), "\n", "\r\n"));
        workspace.write("class/Zoë 注意 \"(1)\"" + ending,
                        comment(name, "√d ≈ größe") + sample(name));
        workspace.write("class/mac" + ending, replaced(sample(name), "\n", "\r"));
        workspace.write("class/-o" + ending, trimmed(sample(name)));
        workspace.write("class/latin1" + ending, sample(name) + comment(name,
                                                                        "gr\xF6\xDF"
                                                                        "e"));
    }
    expect_all(workspace, 5 * correct_samples.size(), "AC");
}

TEST(SavedFiles, Utf16AsNotepadSavesItIsRead) {
    const Workspace workspace;
    for (const fs::path name : correct_samples) {
        std::string wide = "\xFF\xFE";
        for (const char letter : sample(name)) {
            wide += {letter, '\0'};
        }
        workspace.write("class" / name, wide);
    }
    expect_all(workspace, correct_samples.size(), "AC");
}

TEST(SavedFiles, ANoBreakSpaceFromAWebPageIsNamed) {
    const Workspace workspace;
    for (const char* name : {"correct.py", "correct.cpp"}) {
        workspace.write(fs::path("class") / name, replaced(sample(name), "    ", "\u00A0   "));
    }
    expect_all(workspace, 2, "CE", "U+00A0");
}

TEST(SavedFiles, HelpersAreFound) {
    const Workspace workspace;
    workspace.write("class/a/maths.py",
                    replaced(sample("correct.py"), "attentionWeights", "weigh"));
    workspace.write("class/a/solution.py",
                    "from maths import weigh\n"
                    "def attentionWeights(q, k): return weigh(q, k)\n");
    workspace.write("class/b/maths.js", replaced(sample("correct.js"), "function attentionWeights",
                                                 "export function weigh"));
    workspace.write("class/b/solution.js",
                    "import { weigh } from './maths.js';\n"
                    "export const attentionWeights = (q, k) => weigh(q, k);\n");
    workspace.write("class/c/maths.cpp",
                    replaced(sample("correct.cpp"), "attentionWeights", "weigh"));
    workspace.write("class/c/maths.h",
                    "#include <vector>\nusing Row = std::vector<double>;\n"
                    "Row weigh(const Row&, const std::vector<Row>&);\n");
    workspace.write("class/c/solution.cpp",
                    "#include \"maths.h\"\n"
                    "Row attentionWeights(Row q, std::vector<Row> k) { return weigh(q, k); }\n");
    workspace.write("class/d/Correct.java",
                    replaced(sample("Correct.java"), "attentionWeights", "weigh"));
    workspace.write("class/d/Solution.java",
                    "class Solution { double[] attentionWeights(double[] q, double[][] k) {\n"
                    "return new Correct().weigh(q, k); } }\n");
    expect_all(workspace, 4, "AC");
}

TEST(SavedFiles, OneStudentsJavaClassIsNotThereForTheNext) {
    const Workspace workspace;
    workspace.write("class/a.java", sample("Correct.java"));
    workspace.write("class/b.java", "class Copy extends Correct {}\n");
    const auto rows = grade(workspace, {"class", "--jobs", "1"});
    EXPECT_EQ(rows.at(0)["verdict"], "AC");
    EXPECT_THAT(rows.at(1)["message"].get<std::string>(),
                ::testing::HasSubstr("cannot find symbol"));
}

TEST(SavedFiles, Executables) {
    const Workspace workspace;
    const Captured compiled = capture({{find_program("gcc").value(), "-w", "-o", "built",
                                        source_path("solution/examples/correct_program.c"), "-lm"},
                                       current_environment(),
                                       workspace.root()});
    ASSERT_EQ(compiled.status, 0) << compiled.errors;
    // Downloads lose the executable bit.
    workspace.write("whole", workspace.read("built"));
    workspace.write("cut", workspace.read("built").substr(0, 100));
    EXPECT_EQ(grade(workspace, {"whole"}).at(0)["verdict"], "AC");
    EXPECT_EQ(grade(workspace, {"cut"}).at(0)["verdict"], "CE");
}

}  // namespace
}  // namespace lookback::testing
