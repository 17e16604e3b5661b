// Work that is a tree of files, or a whole repository.
#include <fmt/core.h>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "tests/classroom/reading.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string starter_layers = "def affine(x): pass\ndef relu(x): pass\n";
const std::string own_layers = "def affine(x): return x\ndef relu(x): return x\n";
const std::string own_optim = "def sgd(w): return w\n";

// As much of a homework as the reader looks at. Each part is a function and its module.
Exercise homework_of(std::initializer_list<std::pair<std::string, std::string>> parts) {
    const auto course = std::make_shared<CourseFiles>(CourseFiles{
        .calls = "import course.solver", .given = {{"course/layers.py", starter_layers}}});
    Exercise whole{.texts = [](const Exercise&) { return Texts(); }};
    for (const auto& [function, module] : parts) {
        auto part = std::make_shared<Exercise>();
        part->signature.function = function;
        part->calling = {.is_homework = true, .module = module, .course = course};
        whole.parts.push_back({function, 1, part});
    }
    return whole;
}

const Exercise& package_homework() {
    static const Exercise exercise = homework_of(
        {{"affine", "course.layers"}, {"relu", "course.layers"}, {"sgd", "course.optim"}});
    return exercise;
}

std::string tree_of(const Files& files) {
    return outcome_of(one_student(files, package_homework()));
}

TEST(Tree, KeepsOnlyWhatTheModulesOrTheCourseMayImport) {
    const Files files{
        {"a/b/src/course/__init__.py", ""},
        {"a/b/src/course/layers.py", own_layers + "from .ops import x\nimport shared"},
        {"a/b/src/course/ops.py", "import_module('course.lazy')"},
        {"a/b/src/course/lazy.py", "1"},
        {"a/b/src/course/optim.py", own_optim},
        {"a/b/src/course/solver.py", "2"},
        {"a/b/src/course/unused.py", "3"},
        {"a/b/shared.py", "4"},
        {"a/b/scripts/train.py", "import course.layers"},
        {"a/b/build/lib/course/layers.py", own_layers + "# stale"},
        {"a/b/env/lib/python3.11/shared.py", "5"}};
    EXPECT_EQ(tree_of(files),
              "course/layers.py+course/__init__.py+course/lazy.py+course/ops.py+course/optim.py+"
              "course/solver.py+shared.py");

    const Source source = read_upload(package_homework(), "hw.zip", zip_of(files));
    Files again{{source.main.name, source.main.contents}};
    for (const SourceFile& helper : source.helpers) {
        again.push_back({helper.name, helper.contents});
    }
    EXPECT_EQ(read_upload(package_homework(), "again.zip", zip_of(again)), source);
}

TEST(Tree, FindsAPackageInSrcFromAModuleOutsideIt) {
    EXPECT_EQ(outcome_of(one_student({{"r/tests/adapters.py", "from basics.model import f"},
                                      {"r/tests/test_all.py", "1"},
                                      {"r/src/basics/model.py", "def f(): pass"}},
                                     homework_of({{"run_f", "tests.adapters"}}))),
              "tests/adapters.py+basics/model.py");
}

TEST(Tree, TheStudentsWorkCountsAndNotAStarterOrAnotherWeeks) {
    const auto main_of = [](const Files& files) {
        return std::get<Source>(one_student(files, package_homework()).work).main.contents;
    };
    const ZipMember untouched{"course/layers.py", replaced(starter_layers, "\n", "\r\n")};
    EXPECT_EQ(main_of({untouched, {"mine/deep/course/layers.py", own_layers}}), own_layers);
    EXPECT_EQ(main_of({untouched, {"layers.py", own_layers}}), own_layers);
    EXPECT_EQ(main_of({untouched, {"my work.py", own_layers}}), own_layers);
    EXPECT_EQ(main_of({{"week1/course/layers.py", "def knn(x): return x"},
                       {"week2/course/layers.py", own_layers}}),
              own_layers);
    EXPECT_THAT(
        tree_of({{"one/course/layers.py", own_layers}, {"two/course/layers.py", own_layers + "#"}}),
        StartsWith("JE The choice of file is ambiguous"));
}

TEST(Tree, LooseFilesGoIntoTheirPackageAndALoneFileStaysLone) {
    EXPECT_EQ(tree_of({{"layers-1.py", own_layers}, {"optim (2).py", own_optim}}),
              "course/layers.py+course/optim.py");
    EXPECT_EQ(tree_of({{"hw3_final.py", own_layers}}), "hw3_final.py");
}

TEST(Tree, CodeThatWasNotReadWholeMattersOnlyIfItMayBeImported) {
    const ZipMember huge{"course/table.py", std::string(max_source_bytes + 1, '#')};
    EXPECT_EQ(tree_of({{"course/layers.py", own_layers}, huge}), "course/layers.py");
    EXPECT_THAT(tree_of({{"course/layers.py", own_layers + "from . import table"}, huge}),
                StartsWith("JE Cannot read course/table.py: it is past the limit"));
    EXPECT_THROW(read_upload(package_homework(), "hw.zip", "cut short"), InputError);
}

TEST(Tree, WithoutAModuleTheFileIsChosenByThePartsFunctions) {
    const Exercise exercise = homework_of({{"affine", ""}, {"relu", ""}, {"sgd", ""}});
    EXPECT_EQ(outcome_of(one_student({{"week1/work.py", "def relu(x): return 0"},
                                      {"week2/work.py", own_layers + own_optim + "import tools"},
                                      {"week2/train.py", "steps = input()\nsteps += 1"},
                                      {"tools.py", "1"}},
                                     exercise)),
              "work.py+tools.py");
}

TEST(Tree, OneRepositoryIsNoClassOfItsFolders) {
    const Workspace workspace;
    const Files files{{"course/layers.py", own_layers}, {"scripts/train.py", "1"}};
    EXPECT_THAT(rows_of(lookback::read_class(
                    package_homework(), std::array{workspace.write("ada.zip", zip_of(files))})),
                ElementsAre("ada: course/layers.py"));
}

TEST(Choice, GoesByALanguagesOwnWordsOutsideComments) {
    const ZipMember program{"main.py", "import sys\ntotal = sum(map(float, sys.stdin))"};
    for (const char* other :
         {"# reads stdin\nx += 1", "my_stdin = user_input()\nx += 1", "scanf = 1\nx += 1",
          "'''\ndef attention_weights(query, keys):\n'''"}) {
        EXPECT_EQ(outcome_of(one_student({program, {"notes.py", other}})), "main.py+notes.py")
            << other;
    }
}

// Bytes that no archive can shrink.
std::string incompressible(std::size_t size) {
    std::string bytes(size, '\0');
    std::uint64_t state = 1;
    for (char& byte : bytes) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        byte = static_cast<char>(state >> 56);
    }
    return bytes;
}

TEST(Repository, BulkIsPassedOverAndNotRefused) {
    Files files{{"hw/data/images.tar.gz", incompressible(17 * mebibyte)}};
    for (int number = 0; number < 21'000; ++number) {
        files.push_back(
            {fmt::format("hw/{}/{}.txt", number % 2 == 0 ? ".git" : "data", number), ""});
    }
    const std::string only_bulk = zip_of(Files(files.begin() + 1, files.begin() + 2000));
    files.push_back({"hw/a.py", definition()});
    EXPECT_THAT(
        rows_of(read_as_zip({{"ada_1_5_hw.zip", zip_of(files)}, {"bob_2_6_hw.zip", only_bulk}})),
        ElementsAre("ada: a.py", HasSubstr("JE Cannot read hw.zip/hw/data/")));
}

}  // namespace
}  // namespace lookback::testing
