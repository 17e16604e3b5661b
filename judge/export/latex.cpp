#include "judge/export/latex.hpp"

#include <fmt/core.h>
#include <md4c.h>

#include <algorithm>
#include <array>

#include "judge/export/markdown.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

struct Spelling {
    std::string_view text;
    std::string_view latex;
    std::string_view verbatim = text;  // ASCII, where no command can be used
};

constexpr auto spellings = std::to_array<Spelling>({{"\\", "\\textbackslash{}"},
                                                    {"{", "\\{"},
                                                    {"}", "\\}"},
                                                    {"$", "\\$"},
                                                    {"&", "\\&"},
                                                    {"#", "\\#"},
                                                    {"%", "\\%"},
                                                    {"_", "\\_"},
                                                    {"^", "\\^{}"},
                                                    {"~", "\\~{}"},
                                                    {"≤", "\\ensuremath{\\le}", "<="},
                                                    {"≥", "\\ensuremath{\\ge}", ">="},
                                                    {"·", "\\ensuremath{\\cdot}", "."},
                                                    {"±", "\\ensuremath{\\pm}", "+/-"},
                                                    {"×", "\\ensuremath{\\times}", "x"},
                                                    {"²", "\\ensuremath{^2}", "^2"},
                                                    {"…", "\\ldots{}", "..."}});

std::string respelt(std::string_view text, std::string_view Spelling::*form) {
    std::string result;
    while (!text.empty()) {
        const auto* special = std::ranges::find_if(
            spellings, [&](const Spelling& one) { return text.starts_with(one.text); });
        const Spelling spelling =
            special != spellings.end() ? *special : Spelling{text.substr(0, 1), text.substr(0, 1)};
        result += spelling.*form;
        text.remove_prefix(spelling.text.size());
    }
    return result;
}

// Takes md4c's events in order. Each element's closing text waits on a stack until it is left.
class LatexWriter {
public:
    void enter(MD_BLOCKTYPE type, const void* detail) {
        switch (type) {
            case MD_BLOCK_P:
                return open("", "\n\n");
            case MD_BLOCK_H:
                return open(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2
                                ? "\\section*{"
                                : "\\subsection*{",
                            "}\n\n");
            case MD_BLOCK_HR:
                return open("\\noindent\\rule{\\linewidth}{0.4pt}", "\n\n");
            case MD_BLOCK_QUOTE:
                return open("\\begin{quote}\n", "\\end{quote}\n\n");
            case MD_BLOCK_UL:
                return open("\\begin{itemize}\n", "\\end{itemize}\n\n");
            case MD_BLOCK_OL:
                return open("\\begin{enumerate}\n", "\\end{enumerate}\n\n");
            case MD_BLOCK_LI:
                // The braces keep a leading [1, 2] from being taken for the item's label.
                return open("\\item{} ", "\n");
            case MD_BLOCK_CODE:
                verbatim_ = true;
                return open("\\begin{verbatim}\n", "\\end{verbatim}\n\n");
            case MD_BLOCK_TABLE:
                open("\\begin{center}\n\\begin{tabular}{}\n\\hline\n",
                     "\\hline\n\\end{tabular}\n\\end{center}\n\n");
                alignments_end_ = latex_.rfind('}');
                return;
            case MD_BLOCK_THEAD:
                return open("", "\\hline\n");
            case MD_BLOCK_TR:
                first_cell_ = true;
                return open("", " \\\\\n");
            case MD_BLOCK_TH:
                add_column(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align);
                [[fallthrough]];
            case MD_BLOCK_TD:
                return open(std::exchange(first_cell_, false) ? "{" : " & {", "}");
            default:
                return open("", "");
        }
    }

    void enter(MD_SPANTYPE type, const void* detail) {
        switch (type) {
            case MD_SPAN_EM:
                return open("\\emph{", "}");
            case MD_SPAN_STRONG:
                return open("\\textbf{", "}");
            case MD_SPAN_CODE:
                return open("\\texttt{", "}");
            case MD_SPAN_LATEXMATH:
                return open("$", "$");
            case MD_SPAN_LATEXMATH_DISPLAY:
                return open("\\[", "\\]");
            case MD_SPAN_A: {
                const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
                return open("", fmt::format(" (\\texttt{{{}}})",
                                            latex_escaped({address.text, address.size})));
            }
            case MD_SPAN_IMG:
                has_picture_ = true;
                [[fallthrough]];
            default:
                return open("", "");
        }
    }

    void leave() {
        latex_ += closings_.back();
        closings_.pop_back();
        verbatim_ = false;
    }

    void write(MD_TEXTTYPE type, std::string_view text) {
        if (type == MD_TEXT_LATEXMATH) {
            latex_ += text;
        } else if (type == MD_TEXT_BR) {
            latex_ += "\\newline\n";
        } else if (type == MD_TEXT_ENTITY) {
            latex_ += latex_escaped(text_of_entity(text));
        } else {
            latex_ += respelt(text, verbatim_ ? &Spelling::verbatim : &Spelling::latex);
        }
    }

    bool has_picture() const { return has_picture_; }
    const std::string& latex() const { return latex_; }

private:
    void open(std::string_view opening, std::string closing) {
        latex_ += opening;
        closings_.push_back(std::move(closing));
    }

    // A table's alignments come before its cells, but md4c gives them with the headings.
    void add_column(MD_ALIGN align) {
        const char* letter = align == MD_ALIGN_RIGHT ? "r" : align == MD_ALIGN_CENTER ? "c" : "l";
        latex_.insert(alignments_end_++, letter);
    }

    // md4c's HTML renderer holds the table of entities. It escapes these four again.
    static std::string text_of_entity(std::string_view entity) {
        std::string text = replaced(replaced(html_of(entity), "<p>", ""), "</p>\n", "");
        text = replaced(replaced(replaced(text, "&lt;", "<"), "&gt;", ">"), "&quot;", "\"");
        return replaced(text, "&amp;", "&");
    }

    std::string latex_;
    std::vector<std::string> closings_;
    std::size_t alignments_end_ = 0;
    bool first_cell_ = false;
    bool verbatim_ = false;
    bool has_picture_ = false;
};

}  // namespace

std::string latex_escaped(std::string_view text) {
    return respelt(text, &Spelling::latex);
}

std::string latex_of(std::string_view markdown) {
    const auto enter = [](auto type, void* detail, void* writer) {
        static_cast<LatexWriter*>(writer)->enter(type, detail);
        return 0;
    };
    const auto leave = [](auto /*type*/, void* /*detail*/, void* writer) {
        static_cast<LatexWriter*>(writer)->leave();
        return 0;
    };
    const auto write = [](MD_TEXTTYPE type, const char* start, MD_SIZE size, void* writer) {
        static_cast<LatexWriter*>(writer)->write(type, {start, size});
        return 0;
    };
    const MD_PARSER parser{.flags = markdown_dialect,
                           .enter_block = enter,
                           .leave_block = leave,
                           .enter_span = enter,
                           .leave_span = leave,
                           .text = write};
    LatexWriter writer;
    checked(md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &writer),
            "read the statement's Markdown");
    if (writer.has_picture()) {
        throw InputError(
            "the statement has a picture, which the Kattis export cannot carry; export without "
            "it, then add it to problem.en.tex");
    }
    return writer.latex();
}

}  // namespace lookback
