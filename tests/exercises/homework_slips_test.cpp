// A slip in any file of a homework is the author's error, which says where it is and what to do.
#include <gmock/gmock.h>

#include "judge/support/text.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

constexpr const char* solved_module = "def halve(x):\n    return [entry / 2 for entry in x]\n";

const std::map<std::string, std::string> sound_homework{
    {"exercise.toml", R"(arrays = "lists"
module = "course.work"
[[parts]]
function = "halve"
sizes = [{ name = "n", range = [1, 3] }]
arguments = [{ name = "x", shape = ["n"], range = [-1, 1] }]
)"},
    {"reference/course/work.py", solved_module},
    {"calls.py", "def halve(student, x):\n    return student.halve(x)\n"},
    {"wrong/halve/whole.py", "def halve(x):\n    return x\n"},
};

struct Slip {
    const char* name;
    std::string file;
    std::string right;  // is replaced by `wrong`; if empty, `wrong` is the whole file
    std::string wrong;
    std::vector<std::string> said;
};

Captured audit_with(const Slip& slip) {
    const Workspace workspace;
    auto files = sound_homework;
    files[slip.file] =
        slip.right.empty() ? slip.wrong : replaced(files[slip.file], slip.right, slip.wrong);
    for (const auto& [path, text] : files) {
        workspace.write("mine/" + path, text);
    }
    return workspace.run({"audit", "--exercise", "mine", "--seed", "1"});
}

TEST(SoundHomework, PassesItsAudit) {
    const Captured audit = audit_with({"", "statement.md", "", "Halve each entry."});
    EXPECT_EQ(audit.status, 0) << audit.errors << audit.output;
}

class HomeworkSlip : public ::testing::TestWithParam<Slip> {};

TEST_P(HomeworkSlip, IsRefusedWithItsPlace) {
    const Captured audit = audit_with(GetParam());
    EXPECT_EQ(audit.status, 2) << audit.errors << audit.output;
    for (const std::string& text : GetParam().said) {
        EXPECT_THAT(audit.errors, ::testing::HasSubstr(text));
    }
}

const std::vector<Slip> slips{
    {"KeyMisspelt",
     "exercise.toml",
     "function",
     "fucntion",
     {"exercise.toml, line 4", "`function`"}},
    {"ModuleAsPath", "exercise.toml", "course.work", "course/work.py", {"line 2", "course.layers"}},
    {"AnotherModule", "exercise.toml", "course.work", "course.task", {"course/task.py"}},
    {"ReferenceSyntax", "reference/course/work.py", "(x):", "(x)", {"course/work.py\", line 1"}},
    {"CallsSyntax", "calls.py", "x):", "x)", {"calls.py\", line 1", "expected ':'"}},
    {"CallsRaises", "calls.py", "halve(x)", "halve(y)", {"calls.py\", line 2", "NameError"}},
    {"CallsReturnsNothing", "calls.py", "return ", "", {"calls.py"}},
    {"CallsMisspelt", "calls.py", "def halve", "def half", {"calls.py", "half"}},
    {"CompareRaises",
     "compare.py",
     "",
     "def halve(result, x):\n    return sort(result)\n",
     {"compare.py\", line 2", "NameError"}},
    {"CompareMisspelt",
     "compare.py",
     "",
     "def half(result, x):\n    return result\n",
     {"compare.py", "half"}},
    {"CompareAcceptsAll",
     "compare.py",
     "",
     "def halve(result, x):\n    return len(result)\n",
     {"compare.py", "full marks"}},
    {"GivenIsSolved", "given/course/work.py", "", solved_module, {"given/course/work.py"}},
    {"MistakeInNoPart", "wrong/whole.py", "", solved_module, {"wrong/whole.py", "wrong/PART/"}},
    {"CaseWithAWord", "cases/halve/random/a.in", "", "1\nx\n", {"a.in, line 2", "must be"}},
};

INSTANTIATE_TEST_SUITE_P(Each, HomeworkSlip, ::testing::ValuesIn(slips),
                         [](const auto& slip) { return slip.param.name; });

}  // namespace
}  // namespace lookback::testing
