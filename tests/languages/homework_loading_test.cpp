// How a homework is loaded, and how its parts are kept from harming each other.
#include <gmock/gmock.h>

#include "judge/sandbox/sandbox.hpp"
#include "tests/languages/homework.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

SmallHomework in_module(std::vector<std::string> functions, const std::string& module) {
    return {std::move(functions), {.arrays = ArrayKind::lists, .module = module}};
}

TEST(HomeworkLoading, RunsNothingThatTheFunctionsDoNotNeed) {
    const auto parts = SmallHomework{{"f", "Model"}}.build(notebook_of(
        {"import math, random\nRATE = 0.5\ncache = {}",
         "def f(x):\n    cache[1] = x\n    return [RATE * math.fabs(v) for v in x]",
         ("def train(model, rate):\n    print('trained')\n    f([1])\n    model.append(rate)\n"
          "    return model"),
         "def Model(x):\n    x = random.Random(0)\n    x.model = 1\n    return x.model",
         "data = open('absent.csv').read()", "model = train([], RATE)\ntrain(model, RATE)",
         "for x in range(3):\n    print(f([x]))", "random.shuffle(model)"}));
    EXPECT_EQ(outcome(parts[0]), "0.5 1");
    EXPECT_EQ(outcome(parts[1]), "1");
    EXPECT_EQ(parts[0].printed, "");
    EXPECT_THAT(parts[0].notes, ::testing::IsEmpty());
}

TEST(HomeworkLoading, RunsWhateverSetsOrChangesWhatTheyRead) {
    const auto parts = SmallHomework{{"f", "seeded", "dynamic"}}.build(R"(
import random
n = 2
table = [0] * n
for i in range(n): table[i] = i + 1
table.append(3)
def fill(rate, into): into.append(rate)
fill(4, table)
def set_up():
    global last
    last = 5
set_up()
steps = {}
def register(function): steps[function.__name__] = function
SIX = 6
@register
def six(): return SIX
class Box: pass
Box.value = 7
setattr(Box, "more", 8)
late = lambda: NINE
NINE = 9
try:
    from math import absent as ten
except ImportError:
    ten = 10
def f(x): return [*table, last, steps["six"](), Box.value, Box.more, late(), ten]
SEED = 3
from random import seed
seed(SEED)
drawn = random.random()
def seeded(x): return drawn == random.Random(3).random()
)");
    EXPECT_EQ(outcome(parts[0]), "1 2 3 4 5 6 7 8 9 10");
    EXPECT_EQ(outcome(parts[1]), "1");
    EXPECT_EQ(outcome(SmallHomework().build("k1 = 4\ndef f(x): return globals()['k%d' % 1]")[0]),
              "4");
}

TEST(HomeworkLoading, FollowsDataThroughOtherNamesAndIndirectCalls) {
    const auto parts =
        in_module({"f", "g"}, "work")
            .build(R"(
import xml
try: import xml.dom as unused
except ImportError: pass
table = [[1], [3], [0]]
dropped = table.pop()
first = table[0]
first.append(2)
for row in table[1:]: row.append(4)
[table.append([v]) for v in [5]]
class Base:
    kinds = []
    def __init_subclass__(kind): Base.kinds.append(kind)
SIX = int("6")
class Kind(Base):
    def value(self): return SIX
def f(x): return table, Base.kinds[0]().value(), xml.dom.Node.TEXT_NODE + 4
EIGHT = 8
from other import ask
def g(x): return ask()
)",
                   {{"other.py", "from work import EIGHT\ndef ask(): return EIGHT"}});
    EXPECT_EQ(outcome(parts[0]), "1 2 3 4 5 6 7");
    EXPECT_EQ(outcome(parts[1]), "8");
}

TEST(HomeworkLoading, AStatementThatEndsTheProcessCostsOnlyWhatNeedsIt) {
    const auto parts = SmallHomework{{"f", "g"}}.build(
        "import os\nlost = os._exit(3)\ndef f(x): return lost\ndef g(x): return x");
    EXPECT_THAT(outcome(parts[0]), AllOf(StartsWith("RE"), HasSubstr("line 2 crashed")));
    EXPECT_EQ(outcome(parts[1]), "1 2");
}

TEST(HomeworkLoading, NoFunctionIsGuessedOrTakenFromALibrary) {
    const auto parts = SmallHomework{{"f", "fsum", "prod"}}.build(
        "def F(x): return x\ndef prod(x): return 7\nfrom math import fsum, prod");
    EXPECT_EQ(outcome(parts[0]), "CE: work.py defines no f.");
    EXPECT_THAT(outcome(parts[1]), AllOf(StartsWith("CE"), HasSubstr("a library's")));
    EXPECT_EQ(outcome(parts[2]), "7");
}

TEST(HomeworkTrees, ABrokenImportCostsOnlyThePartsThatUseIt) {
    const auto parts =
        in_module({"works", "unwritten", "broken", "lacking"}, "tests.adapters")
            .build(R"(from course.layers import not_written, double
from ..course.constants import *
from course.draft import draft
from course.layers import fancy
def works(x: NotImported): return double(x), OFFSET
def unwritten(x): return not_written(x)
def broken(x): return draft(x)
def lacking(x): return fancy(x)
)",
                   {{"course/__init__.py",
                     "from importlib.metadata import version\n__version__ = version('course')"},
                    {"course/layers.py",
                     "import absent_package\nfrom . import constants\n"
                     "def double(x): return [constants.TWO * v for v in x]\n"
                     "def fancy(x): return absent_package.f(x)\nprint('demo')"},
                    {"course/constants.py", "TWO = 2\nOFFSET = 9"},
                    {"course/draft.py", "def draft(x:\n"}},
                   "tests/adapters.py");
    EXPECT_EQ(outcome(parts[0]), "2 4 9");
    EXPECT_EQ(parts[0].printed, "");
    EXPECT_THAT(outcome(parts[1]), AllOf(StartsWith("RE"), HasSubstr("not_written")));
    EXPECT_THAT(outcome(parts[2]), AllOf(StartsWith("RE"), HasSubstr("course/draft.py")));
    EXPECT_THAT(outcome(parts[3]), StartsWith("JE: the package absent_package is not installed"));
}

TEST(HomeworkTrees, ALoneFileTakesThePlaceOfTheModuleThatItIsLike) {
    SmallHomework homework = in_module({"f", "g", "h"}, "course.layers");
    homework.course.given = {{"course/tools.py", "def twice(x): return x + x"},
                             {"course/layers.py", "def f(x): return 0"},
                             {"course/optim.py", "def g(x): return -1"}};
    std::vector<Task> tasks = homework.tasks();
    tasks[1].calling.module = "course.optim";
    tasks[2].calling.module = "course.absent";
    const std::string code = "from .tools import twice\ndef g(x): return twice(x)";
    for (const SourceFile& file :
         {SourceFile{"ada_123_hw-2.py", code}, {"hw.ipynb", notebook_of({code})}}) {
        const auto parts = build_parts({Language::python, file}, tasks, {});
        EXPECT_EQ(outcome(parts[0]), "0");
        EXPECT_EQ(outcome(parts[1]), "1 2 1 2");
        EXPECT_EQ(outcome(parts[2]), "CE: the submission has no course/absent.py");
    }
}

TEST(HomeworkTrees, AModuleThatIsNotPythonCostsOnlyItsOwnParts) {
    std::vector<Task> tasks = in_module({"f", "g"}, "one").tasks();
    tasks[1].calling.module = "two";
    const auto parts = build_parts(
        {Language::python, {"one.py", "def f(x:\n"}, {{"two.py", "def g(x): return x"}}}, tasks,
        {});
    EXPECT_THAT(outcome(parts[0]), AllOf(StartsWith("CE"), HasSubstr("one.py\", line 1")));
    EXPECT_EQ(outcome(parts[1]), "1 2");
}

TEST(HomeworkParts, ShareOneProcessUntilItHoldsHiddenCases) {
    const SmallHomework homework{{"f", "g"}};
    const auto parts =
        homework.build("seen = []\ndef f(x): seen.append(x); return len(seen)\ng = f");
    const auto count = [&](std::size_t part, bool hidden) {
        const auto runner = parts[part].runnable->resume(homework.limits);
        if (hidden) {
            runner->begin_hidden_cases();
        }
        return outcome(runner->run_one(SmallHomework::example));
    };
    EXPECT_EQ(outcome(parts[1]), "2");
    EXPECT_EQ(outcome(parts[0].runnable->start(homework.limits)->run_one(SmallHomework::example)),
              "1");
    EXPECT_EQ(count(0, true), "3");
    // The second process, which has seen one public case.
    EXPECT_EQ(count(0, false), "2");
    EXPECT_EQ(count(1, true), runs_take_turns({}) ? "3" : "4");
}

TEST(HomeworkParts, CannotHarmEachOther) {
    SmallHomework homework{{"crashes", "after", "hangs", "after", "leaks", "needs_room", "spawns",
                            "after", "sets_errors", "divides"}};
    homework.limits = {.cpu_seconds = 0.5, .memory_bytes = 100 * mebibyte};
    const auto parts = homework.build(R"(import os, threading, time, numpy as np
kept = []
def after(x): return threading.active_count()
def crashes(x): os.abort()
def hangs(x):
    while True: pass
def leaks(x): kept.append(b"x" * 70_000_000)
def needs_room(x): return len(b"x" * 70_000_000) > 0
def spawns(x): threading.Thread(target=time.sleep, args=[60]).start()
def sets_errors(x): np.seterr(all="raise")
def divides(x): return np.exp(-np.ones(1) / 0) + 1
)");
    EXPECT_THAT(outcome(parts[0]), StartsWith("RE"));
    EXPECT_THAT(outcome(parts[2]), StartsWith("TLE"));
    for (std::size_t part = 1; part < parts.size(); part += 2) {
        EXPECT_EQ(outcome(parts[part]), "1") << homework.functions[part];
    }
}

}  // namespace
}  // namespace lookback::testing
