#include <gmock/gmock.h>

#include "judge/languages/gcc/cpp_outline.hpp"
#include "judge/languages/gcc/gcc_messages.hpp"

namespace lookback {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<std::string> functions_of(std::string_view code) {
    std::vector<std::string> names;
    for (const CppFunction& function : outline_cpp(code).functions) {
        const char* joint = function.in_class && !function.is_static ? "." : "::";
        names.push_back(function.scope + joint + function.name + function.parameters);
    }
    return names;
}

TEST(CppOutline, FollowsNamespacesAndClasses) {
    EXPECT_THAT(functions_of("Row f(Row, Rows);"), ElementsAre("::f(Row, Rows)"));
    EXPECT_THAT(functions_of("namespace a::b { class C final : D { C() : x(1), y{2} {} "
                             "public:auto f(); static int g(); }; } auto a::b::C::f() {}"),
                ElementsAre("a::b::C.f()", "a::b::C::g()"));
    EXPECT_THAT(functions_of("using namespace std; template <class T> T f(T) { g(); } "
                             "namespace { int x = 1'000, y = h(2); auto k = [&](Row r) {}; }"),
                ElementsAre("::f(T)", "::k(Row r)"));
}

TEST(CppOutline, IgnoresCommentsLiteralsAndCalls) {
    EXPECT_THAT(functions_of(R"code(// f() {
        /* f() */ auto a = "\" f()"; auto b = '{';
        auto c = R"x()" f())x";
        #define F f() \
            f()
        int main() { f(); })code"),
                ElementsAre("::main()"));
}

TEST(CppOutline, TheOpeningEndsAtAnythingThatCouldChangeAHeader) {
    const auto opening = [](const char* code) { return outline_cpp(code).opening_headers; };
    EXPECT_THAT(opening("/* me */\n#include<b> // c\n\n #  include <a>\nint x;\n#include <c>"),
                ElementsAre("b", "a"));
    EXPECT_THAT(opening("#include <a>\n#include \"own.h\"\n#include <b>"), ElementsAre("a"));
    for (const char* code : {"#define NDEBUG\n#include <a>", "#if 0\n#include <a>\n#endif",
                             "#pragma GCC optimize(\"O3\")\n#include <a>", "// \\\n#include <a>",
                             "#include <a> /*\n#include <b>\n*/"}) {
        EXPECT_THAT(opening(code), IsEmpty()) << code;
    }
}

TEST(GccMessages, QuotedSourceIsNeverAMessage) {
    const auto messages = parse_gcc_messages(
        "a b.cpp: In function 'f()':\n"
        "a b.cpp:7:3: warning: 'x' is used uninitialized [-Wuninitialized]\n"
        "    7 | x++; // g++: fatal error: Killed\n"
        "a b.cpp:6:1: note: declared here\n"
        "collect2: error: ld returned 1 exit status\n");
    ASSERT_EQ(messages.size(), 2);
    EXPECT_EQ(messages[0].file, "a b.cpp");
    EXPECT_EQ(messages[0].line, 7);
    EXPECT_EQ(messages[0].option, "-Wuninitialized");
    EXPECT_THAT(messages[0].text, ::testing::AllOf(::testing::StartsWith("a b.cpp: In function"),
                                                   ::testing::EndsWith("declared here\n")));
    EXPECT_EQ(messages[1].file, "collect2");
    EXPECT_EQ(messages[1].line, 0);
}

}  // namespace
}  // namespace lookback
