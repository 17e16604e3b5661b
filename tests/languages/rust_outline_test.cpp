#include "judge/languages/rust/rust_outline.hpp"

#include <gmock/gmock.h>

namespace lookback::testing {
namespace {

std::vector<std::string> rust_functions(std::string_view code) {
    std::vector<std::string> names;
    for (const RustFunction& function : outline_rust(code).functions) {
        names.push_back(function.owner + "::" + function.name);
    }
    return names;
}

TEST(RustOutline, SkipsCommentsLiteralsMacrosAndTraits) {
    EXPECT_THAT(rust_functions(R"~(
        /* /* fn a() {} */ fn b() {} */ // fn c() {}
        macro_rules! make { ($x:ident) => { fn d() { 1 < 2; } }; }
        trait Shape { fn e(&self) {} }
        extern "C" { fn f(x: f64) -> f64; }
        fn one<'a>(x: &'a str) { ('}', '\'', "\"}", r#"" fn g() {"#, b'{'); }
        fn two() {})~"),
                ::testing::ElementsAre("::one", "::two"));
}

TEST(RustOutline, KnowsTheTypeOfAMethodButNotOfAFunctionInsideIt) {
    EXPECT_THAT(rust_functions(R"(
        impl<T: Fn(f64) -> f64> Layer<T> for crate::model::Head<Vec<T>> where T: Copy {
            fn outer(&self) -> impl Sized { fn inner() {} }
        }
        fn free(x: impl Sized) {})"),
                ::testing::ElementsAre("Head::outer", "::inner", "::free"));
}

TEST(RustOutline, CountsParametersPastTheCommasOfTheirTypes) {
    const std::string code =
        "impl A { fn f<T>(&mut self, (a, b): (u8, u8), m: &'a mut Map<T, [u8; 2]>,) -> [u8; 1] {} "
        "} ";
    const RustFunction function = outline_rust(code).functions.at(0);
    EXPECT_TRUE(function.takes_self);
    ASSERT_EQ(function.parameters.size(), 2);
    EXPECT_FALSE(function.parameters[0].generic);
    EXPECT_TRUE(function.parameters[1].generic);
    EXPECT_EQ(function.parameters[1].borrow, "&mut ");
    EXPECT_EQ(function.item_end, code.size() - 1);
}

TEST(RustOutline, LeavesOutAFunctionThatNeverEnds) {
    EXPECT_THAT(rust_functions("fn whole() {} fn cut() { {}"), ::testing::ElementsAre("::whole"));
}

}  // namespace
}  // namespace lookback::testing
