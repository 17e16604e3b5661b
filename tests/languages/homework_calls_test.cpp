// What a homework's functions are handed, and how their results come back.
#include <gmock/gmock.h>

#include "judge/support/errors.hpp"
#include "tests/languages/homework.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string members_of(const Built& built) {
    std::string text;
    for (const Member& member : example_answer(built).output.members) {
        text += fmt::format("{}:{}", member.name, "fin"[static_cast<int>(member.type)]);
        for (const std::size_t extent : member.extents) {
            text += fmt::format(",{}", extent);
        }
        text += ' ';
    }
    return text;
}

TEST(HomeworkResults, AreNamedByKeyAndPosition) {
    const auto parts = SmallHomework{{"nested", "lists", "nothing", "odd_arrays"}}.build(R"(
import numpy as np
def nested(x): return np.float32(0.5), {"b": None, "a": np.eye(2) > 0, 10: 3, 9: x}
def lists(x): return [[[1, 2.5], [np.int8(3), True]], [[1], [2, 3]], [np.ones(2), np.ones(2)], []]
def nothing(x): pass
def odd_arrays(x): return np.matrix(np.arange(4).reshape(2, 2)).T, (2 * v for v in x), np.zeros((0, 3))
)");
    EXPECT_EQ(members_of(parts[0]), "0:f 1.9:f,2 1.10:i 1.a:i,2,2 1.b:n ");
    EXPECT_EQ(outcome(parts[0]), "0.5 1 2 3 1 0 0 1");
    EXPECT_EQ(members_of(parts[1]), "0:f,2,2 1.0:i,1 1.1:i,2 2.0:f,2 2.1:f,2 3:f,0 ");
    EXPECT_EQ(members_of(parts[2]), ":n ");
    EXPECT_EQ(members_of(parts[3]), "0:i,2,2 1:f,2 2:f,0,3 ");
    EXPECT_EQ(outcome(parts[3]), "0 2 1 3 2 4");
}

TEST(HomeworkResults, AreBoundedAndMustBeNumbers) {
    const auto parts = SmallHomework{{"text", "many", "large", "endless", "circular"}}.build(R"(
import itertools
def text(x): return x, {"mode": "train"}
def many(x): return (0,) * 1001
def large(x): return [[0.0] * 1000] * 1000
def endless(x): return itertools.repeat(None)
def circular(x): x.append(x); return x
)");
    EXPECT_THAT(outcome(parts[0]), StartsWith("WA: the function returned a str as `1.mode`"));
    EXPECT_THAT(outcome(parts[1]), HasSubstr("more than 1,000 separate values"));
    EXPECT_THAT(outcome(parts[2]), HasSubstr("more than 800,000 numbers"));
    EXPECT_THAT(outcome(parts[3]), StartsWith("WA"));
    EXPECT_THAT(outcome(parts[4]), HasSubstr("nested too deeply"));
}

TEST(HomeworkResults, LargeOnesOfSmallCasesAllArrive) {
    const SmallHomework homework;
    const auto parts = homework.build("import numpy\ndef f(x): return numpy.ones(400_000)");
    const auto runner = parts[0].runnable->resume(homework.limits);
    const std::vector cases(5, &SmallHomework::example);
    for (std::size_t done = 0; done < cases.size();) {
        for (const Answer& answer : runner->run(std::span(cases).subspan(done))) {
            EXPECT_EQ(answer.output.numbers.size(), 400'000) << answer.problem;
            ++done;
        }
    }
}

TEST(HomeworkArguments, BooleansAndChoicesKeepTheirTypes) {
    for (const ArrayKind kind : {ArrayKind::lists, ArrayKind::numpy}) {
        Task task = SmallHomework{.calling = {kind}}.tasks().front();
        task.signature.arguments = {
            {.name = "mask", .axes = {Axis{0}}, .type = NumberType::boolean},
            {.name = "flag", .type = NumberType::boolean},
            {.name = "mode", .type = NumberType::choice, .choices = {"mean", "a:b,c"}}};
        task.examples = {{{{2}, {{1, 0}, {1}, {1}}}}};
        const std::string code =
            "def f(mask, flag, mode): return str(mask[0]) == 'True', flag is True, mode == 'a:b,c'";
        EXPECT_EQ(outcome(build({Language::python, {"a.py", code}}, task, {})), "1 1 1");
    }
}

TEST(HomeworkArguments, TheReferenceGetsDoublesIfItCanTakeThem) {
    SKIP_WITHOUT("torch");
    SmallHomework homework{{"any", "floats"}, {ArrayKind::torch}};
    homework.precision = Precision::single_precision;
    const std::string code = R"(
import torch
made_early = torch.ones(1)
def any(x): return x.element_size(), made_early.element_size(), x.requires_grad_().sum()
def floats(x): return (x @ torch.ones(2).float()).element_size(), made_early.element_size()
)";
    EXPECT_EQ(outcome(homework.build(code)[0]), "4 4 3");
    homework.calling.is_reference = true;
    const auto parts = homework.build(code);
    EXPECT_EQ(outcome(parts[0]), "8 8 3");
    EXPECT_EQ(outcome(parts[1]), "4 4");
}

TEST(HomeworkArguments, WithoutArraysEachPartGetsWhatItCanTake) {
    SmallHomework homework{{"plain", "matrix", "annotated"}, {}};
    const auto parts = homework.build(R"(
import numpy as np
def plain(x): return x + x
def matrix(x): return x @ x
def annotated(x: np.ndarray): return x + x
)");
    EXPECT_EQ(outcome(parts[0]), "1 2 1 2");
    EXPECT_EQ(outcome(parts[1]), "5");
    EXPECT_EQ(outcome(parts[2]), "2 4");
}

TEST(HomeworkCalls, GoThroughTheAuthorsFunctionOfThatName) {
    SmallHomework homework{{"pair", "fsum", "raises", "slip", "absent"}};
    homework.course.calls = R"(from math import fsum, not_there
def pair(student, x): return student.backward(student.forward(x))
def raises(student, x): return student.raises(x)
def slip(student, x): return student.forward(y)
def absent(student, x): return student.not_written(x)
)";
    const auto parts = homework.build(R"(def forward(x): return {"kept": x}
def backward(cache): return cache["kept"][::-1]
def fsum(x): return 7
def raises(x): return x[2]
)");
    EXPECT_EQ(outcome(parts[0]), "2 1");
    EXPECT_EQ(outcome(parts[1]), "7");
    EXPECT_THAT(outcome(parts[2]),
                HasSubstr("File \"work.py\", line 4, in raises\n    def raises"));
    EXPECT_THAT(outcome(parts[3]), HasSubstr("File \"calls.py\", line 4, in slip"));
    EXPECT_EQ(outcome(parts[4]), "CE: work.py defines no not_written.");
}

TEST(HomeworkCompare, SeesTheResultWithItsStructureAndNoneOfTheStudentsCode) {
    SmallHomework homework{{"f", "unlike", "plain"}, {ArrayKind::numpy}};
    homework.course.compare = R"(import numpy as np
def f(result, x):
    mask, weights = result
    return np.sum(x[mask]) + weights["layer.0"][1]
def unlike(secret, x):
    secret_q, secret_r = secret
)";
    const std::string code = R"(import numpy as np
def f(x):
    np.sum = None
    return x > 1, {"layer.0": (None, 10)}
def unlike(x): return 1.5
def plain(x): return x
)";
    const auto parts = homework.build(code);
    EXPECT_EQ(outcome(parts[0]), "12");
    EXPECT_THAT(outcome(parts[1]),
                AllOf(StartsWith("WA"), HasSubstr("TypeError"), Not(HasSubstr("secret"))));
    EXPECT_TRUE(parts[0].is_compared);
    EXPECT_FALSE(parts[2].is_compared);

    homework.calling.is_reference = true;
    homework.calling.spoil = [](Output& output) { output.numbers.back() = 20; };
    const auto authors = homework.build(code);
    EXPECT_EQ(outcome(authors[0]), "22");
    EXPECT_THAT(outcome(authors[1]), HasSubstr("File \"compare.py\", line 6"));
}

TEST(HomeworkForbid, FindsACallUnderAnyAlias) {
    SKIP_WITHOUT("scipy");
    SmallHomework homework{
        {"renamed", "hidden", "caught", "handed_on", "method", "ufunc", "borrowed", "dotted",
         "text", "direct"},
        {.arrays = ArrayKind::numpy, .forbid = {"cumsum", "scipy", "numpy.linalg"}}};
    const auto parts = homework.build(R"(import functools, numpy as np
from numpy import cumsum as running
from scipy.special import expit
def renamed(x): return running(x)
def hidden(x): return getattr(np, "cum" + "sum")(x)
def caught(x):
    try: running(x)
    except BaseException: return x
along = functools.partial(running, axis=0)
def handed_on(x): return along(x)
def method(x): return x.cumsum()
def ufunc(x): return list(map(expit, x))
borrowed = running
def dotted(x): return np.linalg.norm(x)
def text(x): return eval('running(x)')
def direct(x): return running.__call__(x)
)");
    std::vector<std::string> entries;
    entries.reserve(parts.size());
    for (const Built& part : parts) {
        entries.push_back(example_answer(part).forbidden);
    }
    EXPECT_THAT(entries,
                ::testing::ElementsAre("cumsum", "cumsum", "cumsum", "cumsum", "cumsum", "scipy",
                                       "cumsum", "numpy.linalg", "cumsum", "cumsum"));
    EXPECT_EQ(outcome(parts[0]),
              "WA: This exercise forbids `cumsum`, but line 4 calls numpy.cumsum:\n"
              "    def renamed(x): return running(x)");
}

TEST(HomeworkForbid, BindsOnlyTheStudentsOwnCodeWhileItIsGraded) {
    SKIP_WITHOUT("scipy");
    SmallHomework homework{{"cumsum", "by_library", "by_given", "by_calls", "by_constant"},
                           {.arrays = ArrayKind::numpy, .forbid = {"cumsum", "scipy"}}};
    homework.course.given = {{"course.py", "def helper(x): return x.cumsum()"}};
    homework.course.calls = "def by_calls(student, x): return student.cumsum(x).cumsum()";
    const auto parts = homework.build(R"(import numpy as np, scipy.special
from course import helper
class Base:
    def total(self, x): return np.exp(0) * np.add.accumulate(x)
class Summer(Base):
    def total(self, x): return super().total(x)
def cumsum(x): return Summer().total(x)
def by_library(x): return np.nancumsum(cumsum(x))
def by_given(x): return helper(x)
TABLE = np.cumsum([1, 1])
def by_constant(x): return eval("TABLE + 0 * x")
print(np.cumsum([1]))
)");
    const std::vector<std::string> wanted{"1 3", "1 4", "1 3", "1 4", "1 2"};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        EXPECT_EQ(outcome(parts[part]), wanted[part]);
    }
}

TEST(HomeworkForbid, FindsLayersOfPyTorch) {
    SKIP_WITHOUT("torch");
    SmallHomework homework{{"made_early", "inherits", "functional", "honest"},
                           {.arrays = ArrayKind::torch,
                            .forbid = {"softmax", "torch.nn.Linear", "torch.nn.functional"}}};
    const auto parts = homework.build(R"(import torch
from torch import nn
layer = nn.Softmax(0)
def made_early(x): return layer(x)
class Mine(nn.Linear): pass
def inherits(x): return Mine(2, 2)(x)
def functional(x): return nn.functional.linear(x, x[None])
class Linear(nn.Module):
    def forward(self, x): return x @ nn.Parameter(torch.Tensor([1, 1]))
def honest(x): return Linear()(x)
)");
    EXPECT_EQ(example_answer(parts[0]).forbidden, "softmax");
    EXPECT_EQ(example_answer(parts[1]).forbidden, "torch.nn.Linear");
    EXPECT_EQ(example_answer(parts[2]).forbidden, "torch.nn.functional");
    EXPECT_THAT(outcome(parts[2]), HasSubstr("line 7 calls torch.nn.functional.linear:"));
    EXPECT_EQ(outcome(parts[3]), "3");
}

TEST(HomeworkAuthor, IsToldOfSlipsWithTheirFile) {
    const auto told = [](const CourseFiles& course, std::vector<std::string> forbid = {}) {
        const SmallHomework homework{
            {"f"}, {ArrayKind::numpy, true, "", std::move(forbid), nullptr, true}, course};
        try {
            return outcome(homework.build("def f(x): return x")[0]);
        } catch (const InputError& error) {
            return std::string(error.what());
        }
    };
    EXPECT_THAT(told({.calls = "import numpyy"}), HasSubstr("File \"calls.py\", line 1"));
    EXPECT_THAT(told({.compare = "import numpyy"}), HasSubstr("File \"compare.py\", line 1"));
    EXPECT_THAT(told({.calls = "\ndef f(x): return x"}),
                HasSubstr("calls.py, line 2: f must take (student, x)"));
    EXPECT_THAT(told({.compare = "def f(result): return result"}),
                HasSubstr("compare.py, line 1: f must take (result, x)"));
    EXPECT_THAT(told({.given = {{"unused.py", "def g(:"}}}), HasSubstr("\"unused.py\", line 1"));
    EXPECT_THAT(told({}, {"np.linalg.qrr"}), HasSubstr("`forbid` has np.linalg.qrr"));
    EXPECT_EQ(told({}, {"np.linalg.qr", "numpy.ndarray.dot", "absent.thing"}), "1 2");
}

TEST(HomeworkChanges, ReplaceOnlyWhatTheyDefine) {
    SmallHomework homework{{"f", "g"}, {.arrays = ArrayKind::numpy, .forbid = {"cumsum"}}};
    homework.calling.changes = {"wrong/f/scaled.py", "def scale(): return SPARE"};
    const auto parts = homework.build(R"(SPARE = 5
def scale(): return 1
def f(x): return scale() * x
def g(x): return x.cumsum()
)");
    EXPECT_EQ(outcome(parts[0]), "5 10");
    EXPECT_EQ(outcome(parts[1]), "1 3");
}

}  // namespace
}  // namespace lookback::testing
