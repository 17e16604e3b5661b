#include "judge/export/latex.hpp"

#include <gmock/gmock.h>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

TEST(Latex, EscapesTextButNotFormulas) {
    EXPECT_EQ(latex_of("5% of `a_b` &amp; $x_1^{2}$ &le; 1"),
              "5\\% of \\texttt{a\\_b} \\& $x_1^{2}$ \\ensuremath{\\le} 1\n\n");
    EXPECT_EQ(latex_of("$$\\frac{a}{b}$$"), "\\[\\frac{a}{b}\\]\n\n");
    EXPECT_EQ(latex_of("```\na_b ≤ 1\n```"), "\\begin{verbatim}\na_b <= 1\n\\end{verbatim}\n\n");
}

TEST(Latex, KeepsATablesAlignment) {
    EXPECT_EQ(latex_of("| a | b | c |\n| --- | --: | :-: |\n| [1] | $x$ | **2** |\n"),
              "\\begin{center}\n\\begin{tabular}{lrc}\n\\hline\n{a} & {b} & {c} \\\\\n\\hline\n"
              "{[1]} & {$x$} & {\\textbf{2}} \\\\\n\\hline\n\\end{tabular}\n\\end{center}\n\n");
}

TEST(Latex, LosesNeitherALinkNorAPicture) {
    EXPECT_EQ(latex_of("[notes](week_1.html)"), "notes (\\texttt{week\\_1.html})\n\n");
    EXPECT_THROW(latex_of("![a plot](plot.png)"), InputError);
}

}  // namespace
}  // namespace lookback
