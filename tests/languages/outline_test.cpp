#include <gmock/gmock.h>

#include "judge/languages/cpp_outline.hpp"
#include "judge/languages/toolchain.hpp"

namespace lookback {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(CppOutline, FollowsNamespacesAndClasses) {
    EXPECT_THAT(outline_cpp("Row attentionWeights(Row, Rows);").callees,
                ElementsAre("attentionWeights"));
    EXPECT_THAT(
        outline_cpp("namespace a::b { class C final : D { auto attention_weights(); }; }").callees,
        ElementsAre("a::b::C().attention_weights"));
    EXPECT_THAT(outline_cpp("using namespace std; template <class T> T f(T) { } "
                            "namespace { int x = 1'000; Row attentionWeights(); }")
                    .callees,
                ElementsAre("attentionWeights"));
}

TEST(CppOutline, IgnoresCommentsLiteralsAndCalls) {
    const CppOutline outline = outline_cpp(R"code(// attentionWeights {
        /* attentionWeights */ auto a = "\" attentionWeights"; auto b = '{';
        auto c = R"x()" attentionWeights)x";
        #define F attentionWeights \
            attentionWeights
        int main() { attentionWeights(); })code");
    EXPECT_THAT(outline.callees, IsEmpty());
    EXPECT_TRUE(outline.has_main);
}

TEST(PythonImports, OnlyPlainlyStandardOnesGoWithoutPackages) {
    const auto needs = [](const char* code) {
        return may_need_python_packages({Language::python, {"a.py", code}});
    };
    EXPECT_FALSE(
        needs("import math, os.path as p  # numpy\r\nfrom typing import List\nsys.exit(0)"));
    for (const char* code : {"import math, numpy", "from scipy.special import softmax",
                             "import math; import torch", "np = __import__('numpy')",
                             "try: import numpy", "import math\rimport numpy", "exit(0)"}) {
        EXPECT_TRUE(needs(code)) << code;
    }
}

}  // namespace
}  // namespace lookback
