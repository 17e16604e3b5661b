#include <nlohmann/json.hpp>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/support/text.hpp"
#include "tests/classroom/reading.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string chosen(const Files& files) {
    return outcome_of(one_student(files));
}

std::string chosen_code(const Files& files) {
    return std::get<Source>(one_student(files).work).main.contents;
}

std::string notebook_of(std::initializer_list<std::string> cells) {
    nlohmann::json notebook;
    for (const std::string& cell : cells) {
        notebook["cells"].push_back({{"cell_type", "code"}, {"source", cell}});
    }
    return notebook.dump();
}

TEST(Choice, PassesOverTestsDemosAndBackups) {
    EXPECT_EQ(chosen({{"attention.py", definition()},
                      {"attention.py~", definition("backup")},
                      {"._attention.py", "\5\26\7"},
                      {"venv/lib/attention.py", definition("package")},
                      {"main.py", "from attention import attention_weights\nprint(input())\n"},
                      {"test_attention.py", definition("the test's own reference")},
                      {"README.md", "attention_weights is in attention.py"}}),
              "attention.py+main.py+test_attention.py");
}

TEST(Choice, PrefersAProgramToTheStarterFile) {
    EXPECT_EQ(chosen({{"starter.py", definition()}, {"mine.py", "exp(sys.stdin.read())"}}),
              "mine.py+starter.py");
}

TEST(Choice, AProgramMayReadItsInputInAModule) {
    const ZipMember module{"ops.py", "def solve(): return exp(sys.stdin.read())"};
    const std::string importer = "import ops\nprint(*ops.solve())";
    EXPECT_EQ(chosen({{"main.py", importer}, module}), "main.py+ops.py");
    EXPECT_EQ(chosen({{"test.py", importer}, module}), "ops.py+test.py");
    EXPECT_EQ(chosen({{"demo.py", importer}, {"ops.py", "print(exp(input()))"}}), "ops.py+demo.py");
}

TEST(Choice, AFilledInTemplateOutranksItsDemo) {
    EXPECT_EQ(chosen({{"template.py", definition()}, {"main.py", "attention_weights(input())"}}),
              "template.py+main.py");
    EXPECT_THAT(chosen({{"template.py", definition()}, {"main.py", "softmax(input())"}}),
                StartsWith("JE"));
}

TEST(Choice, ASolutionMayBeCalledTest) {
    EXPECT_EQ(chosen({{"test.py", definition()}, {"maths.py", "x = 1"}}), "test.py+maths.py");
}

TEST(Choice, TellsADefinitionFromACallOrADeclaration) {
    EXPECT_EQ(
        chosen({{"a.cpp", "V attentionWeights(V q, M k);\nint main() { attentionWeights(q, k); }"},
                {"b.cpp", "V attentionWeights(V q,\n  M k)\n{ return q; }"},
                {"b.h", "V attentionWeights(V q, M k);"}}),
        "b.cpp+a.cpp+b.h");
    EXPECT_EQ(
        chosen({{"a.js", "const attentionWeights = require('./b');\nattentionWeights(q, k)\n"},
                {"b.js", "const attentionWeights = (q, k) => q;"}}),
        "b.js+a.js");
}

TEST(Choice, KnowsEachLanguagesOwnDefinitions) {
    const std::vector<std::tuple<Language, std::string, int>> samples{
        {Language::python, "async def f (x): pass\nclass F: pass", 2},
        {Language::python, "f = lambda x: x\nf: Kernel = lambda x: x", 2},
        {Language::python, "f = lambda_value\nif f(x): pass\nundef f(x)", 0},
        {Language::javascript, "function f(x) {}\nconst f = async x => x\n({f: function () {}})",
         3},
        {Language::javascript, "const f = function_table[0]\ny = x ? f(x) : 0", 0},
        {Language::typescript, "const f: Kernel = (q): number[] => q\n  static f(q): Row {}", 2},
        {Language::typescript, "  f(q: Row): Row {}\ndeclare function f(q): Row;", 1},
        {Language::cpp, "auto f = [&](V q) {};\nV f(V q) const\n{}\nauto f(V q) -> V {}", 3},
        {Language::cpp, "V f(V q) const;\n#define f(q) {}", 0},
        {Language::java, "static double[] f(double[] q) throws Exception {}", 1},
        {Language::rust, "fn f<T>(q: T) {}\nif f(q) { }", 1}};
    const std::vector<std::string> functions{"f"};
    for (const auto& [language, code, count] : samples) {
        EXPECT_EQ(definitions_in(code, language, functions).count, count) << code;
    }
}

TEST(Choice, FindsAnyExercisesFunctionHoweverItIsSpelt) {
    Exercise exercise = *default_exercise();
    exercise.signature.function = "layer_norm";
    for (const char* name : {"layer_norm", "layerNorm", "LayerNorm", "LAYER_NORM", "layernorm"}) {
        const Files files{{"a.py", definition() + "def my_layer_norm(x): pass\nlayer_norm = 1"},
                          {"b.py", std::string("def ") + name + "(x): pass"}};
        EXPECT_EQ(outcome_of(one_student(files, exercise)), "b.py+a.py") << name;
    }
}

TEST(Choice, GradesAHeaderThatHoldsTheFunction) {
    EXPECT_EQ(chosen({{"attention.hpp", "inline V attentionWeights(V q, M k) { return q; }"}}),
              "attention.cpp");
}

TEST(Choice, MendsNames) {
    EXPECT_EQ(chosen({{"Solution.PY", definition()}}), "Solution.py");
    EXPECT_EQ(chosen({{"Solution.C", "int x;"}}), "Solution.C");
    EXPECT_EQ(chosen({{"solution.py.txt", definition()}}), "solution.py");
    EXPECT_EQ(chosen({{"solution.py-1.txt", definition()}}), "solution.py");
    EXPECT_EQ(chosen({{"solution-1.py", "import maths\n" + definition()}, {"maths-1.py", "x = 1"}}),
              "solution-1.py+maths.py");
}

TEST(Choice, TheLastCopyCounts) {
    EXPECT_EQ(chosen_code({{"solution (10).py", definition("10")},
                           {"solution (2).py", definition("2")},
                           {"solution.py", definition("0")}}),
              definition("10"));
    EXPECT_EQ(chosen_code({{"hw.zip", zip_of(Files{{"a.py", definition("first")}})},
                           {"hw-1.zip", zip_of(Files{{"b.py", definition("second")}})}}),
              definition("second"));
    EXPECT_EQ(chosen_code({{"part-1.py", definition()}, {"part-2.py", "print(2)"}}), definition());
}

TEST(Choice, IdenticalFilesAreOneSolution) {
    EXPECT_EQ(chosen_code({{"a.py", definition()}, {"copy/b.py", definition()}}), definition());
}

TEST(Choice, NamesRivalsAndGivesNoScore) {
    const Submission submission =
        one_student({{"solution.py", definition("1")}, {"final.py", definition("2")}});
    EXPECT_THAT(outcome_of(submission),
                AllOf(StartsWith("JE"), HasSubstr("final.py and solution.py")));
    EXPECT_EQ(std::get<Result>(submission.work).score, std::nullopt);
    EXPECT_THAT(chosen({{"a.py", definition()}, {"b.c", "scanf(); exp(x);"}}), StartsWith("JE"));
}

TEST(Choice, NoCodeIsAZeroButCodeThatCannotBeReadIsNot) {
    EXPECT_EQ(chosen({{"a.py", " \n"}, {"essay.pdf", "%PDF"}}),
              "NS No code was handed in, only a.py (empty) and essay.pdf.");
    EXPECT_THAT(chosen({{"README.md", "I did not finish attentionWeights"}}), StartsWith("NS"));
    EXPECT_THAT(chosen({{"answer.txt", definition()}}), StartsWith("JE answer.txt may hold"));
    EXPECT_THAT(chosen({{"answer.txt", definition()}, {"maths.py", "x = 1"}}), StartsWith("JE"));
    EXPECT_THAT(chosen({{"answer.go", "func AttentionWeights() {}"}}), StartsWith("JE"));
    EXPECT_THAT(chosen({{"hw.rar", "Rar!"}, {"test.py", "x = 1"}}),
                StartsWith("JE Cannot read hw.rar"));
    EXPECT_EQ(chosen({{"data.zip", "cut short"}, {"a.py", definition()}}), "a.py");
}

TEST(Choice, FindsHelpersBelowAndBeside) {
    EXPECT_EQ(chosen({{"hw/a.py", definition()}, {"hw/lib/maths.py", "x = 1"}, {"hw/a.js", "1"}}),
              "a.py+lib/maths.py");
    const std::string function = "\nV attentionWeights(V q, M k) { return q; }";
    EXPECT_EQ(chosen({{"src/a.cpp", "#include \"dot.h\"" + function}, {"include/dot.h", "int x;"}}),
              "a.cpp+dot.h");
    EXPECT_THAT(chosen({{"src/a.cpp", "#include \"../dot.h\"" + function}, {"dot.h", "int x;"}}),
                StartsWith("JE src/a.cpp needs dot.h"));
}

TEST(Choice, ReadsANotebooksCode) {
    const std::string notebook = R"json({"cells": [
        {"cell_type": "markdown", "source": ["Some prose"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "x = (7\n", "  % 2)"]},
        {"cell_type": "code", "source": "%%bash\nls"},
        {"cell_type": "code", "source": "oops(", "outputs": [{"ename": "SyntaxError"}]},
        {"cell_type": "code", "source": "%%time\ndef attention_weights(q, k): pass"}]})json";
    EXPECT_EQ(chosen_code({{"hw.ipynb", notebook}}),
              "# %% [cell 1]\n%matplotlib inline\nx = (7\n  % 2)\n\n# %% [cell 2]\n%%bash\nls\n\n"
              "# %% [cell 3]\noops(\n\n"
              "# %% [cell 4]\n%%time\ndef attention_weights(q, k): pass\n\n");
}

TEST(Choice, ANotebookBesideItsOwnExportIsOneSolution) {
    const std::string notebook =
        notebook_of({"files = !ls\n%time x = 1", "import math", definition()});
    const auto beside = [&](const std::string& script) {
        return chosen({{"book.ipynb", notebook}, {"script.py", script}});
    };
    EXPECT_EQ(
        beside("# In[1]:\nfiles = get_ipython().getoutput('ls')\nimport math\n" + definition()),
        "book.py+script.py");
    EXPECT_EQ(beside("\"\"\"From Colab\n\nSome prose\n\"\"\"\nimport math\n" + definition()),
              "book.py+script.py");
    // Saved before the import was added.
    EXPECT_EQ(beside(definition()), "book.py+script.py");
    EXPECT_THAT(beside(definition() + "scale = 2\n"), StartsWith("JE"));
}

TEST(Choice, APartOfANotebookCountsOnlyIfItIsAProgram) {
    const std::string program = "print(exp(float(input())))\n";
    EXPECT_EQ(
        chosen({{"book.ipynb", notebook_of({"print('demo')", program})}, {"script.py", program}}),
        "script.py");
    EXPECT_THAT(chosen({{"book.ipynb", notebook_of({definition("first"), definition("second")})},
                        {"script.py", definition("first")}}),
                StartsWith("JE"));
}

TEST(Choice, UntouchedStarterCodeNeverStandsInForTheWork) {
    const std::string starter = default_exercise()->starter_code(Language::python);
    const std::string solved = starter + "    return [1]\n";
    const ZipMember blank_notebook{"book.ipynb", notebook_of({starter, "check()"})};
    EXPECT_EQ(chosen({blank_notebook, {"starter/mine.py", solved}}), "mine.py");
    EXPECT_EQ(chosen({{"solution.py", replaced(starter, "\n", "\r\n")},
                      {"solution.c", default_exercise()->starter_code(Language::c)},
                      {"mine.py", solved}}),
              "mine.py");
    EXPECT_EQ(chosen({{"solution.py", starter}, {"book.ipynb", notebook_of({starter, solved})}}),
              "book.py");
    EXPECT_EQ(chosen({blank_notebook, {"maths.py", "x = 1"}}), "book.py+maths.py");
}

TEST(Choice, SaysWhyANotebookCannotBeRead) {
    EXPECT_THAT(chosen({{"a.ipynb", "{\"cells\": ["}}),
                AllOf(StartsWith("JE"), HasSubstr("not JSON")));
    EXPECT_THAT(chosen({{"a.ipynb", replaced(notebook_of({definition()}), "code", "Code")}}),
                HasSubstr("unknown type \"Code\""));
    EXPECT_THAT(chosen({{"a.ipynb", "[1]"}}), HasSubstr("format 4"));
    EXPECT_THAT(chosen({{"a.ipynb", std::string(600'000, '[')}}), HasSubstr("too much data"));
    EXPECT_THAT(chosen({{"a.ipynb", R"({"metadata": {"kernelspec": {"language": "R"}}})"}}),
                HasSubstr("notebook in R"));
}

}  // namespace
}  // namespace lookback::testing
