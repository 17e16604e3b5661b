#include "judge/export/latex.hpp"

#include <md4c.h>

#include <algorithm>
#include <array>
#include <optional>

#include "judge/support/errors.hpp"

namespace lookback {
namespace {

struct Spelling {
    std::string_view text;
    std::string_view latex;
    std::string_view verbatim = text;  // ASCII, where no command can be used
};

constexpr std::array<Spelling, 17> spellings{{{"\\", "\\textbackslash{}"},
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
                                              {"…", "\\ldots{}", "..."}}};

struct Brackets {
    std::string_view open;
    std::string_view close;
};

std::optional<Brackets> brackets_of(MD_BLOCKTYPE type) {
    switch (type) {
        case MD_BLOCK_DOC:
            return {{"", ""}};
        case MD_BLOCK_P:
            return {{"", "\n\n"}};
        case MD_BLOCK_H:
            return {{"\\section*{", "}\n\n"}};
        case MD_BLOCK_QUOTE:
            return {{"\\begin{quote}\n", "\\end{quote}\n\n"}};
        case MD_BLOCK_UL:
            return {{"\\begin{itemize}\n", "\\end{itemize}\n\n"}};
        case MD_BLOCK_OL:
            return {{"\\begin{enumerate}\n", "\\end{enumerate}\n\n"}};
        case MD_BLOCK_LI:
            return {{"\\item ", "\n"}};
        case MD_BLOCK_CODE:
            return {{"\\begin{verbatim}\n", "\\end{verbatim}\n\n"}};
        default:
            return std::nullopt;
    }
}

std::optional<Brackets> brackets_of(MD_SPANTYPE type) {
    switch (type) {
        case MD_SPAN_EM:
            return {{"\\emph{", "}"}};
        case MD_SPAN_STRONG:
            return {{"\\textbf{", "}"}};
        case MD_SPAN_CODE:
            return {{"\\texttt{", "}"}};
        default:
            return std::nullopt;
    }
}

struct LatexWriter {
    std::string latex;
    bool verbatim = false;

    template <typename Type, bool opening>
    static int mark(Type type, void* /*detail*/, void* context) {
        auto& writer = *static_cast<LatexWriter*>(context);
        const auto brackets = brackets_of(type);
        if (!brackets) {
            return -1;
        }
        writer.latex += opening ? brackets->open : brackets->close;
        writer.verbatim = opening && brackets->open.ends_with("{verbatim}\n");
        return 0;
    }

    static int write(MD_TEXTTYPE /*type*/, const char* start, MD_SIZE size, void* context) {
        auto& writer = *static_cast<LatexWriter*>(context);
        for (std::string_view rest(start, size); !rest.empty();) {
            const auto* special = std::ranges::find_if(
                spellings, [&](const Spelling& one) { return rest.starts_with(one.text); });
            const Spelling spelling = special != spellings.end()
                                          ? *special
                                          : Spelling{rest.substr(0, 1), rest.substr(0, 1)};
            writer.latex += writer.verbatim ? spelling.verbatim : spelling.latex;
            rest.remove_prefix(spelling.text.size());
        }
        return 0;
    }
};

}  // namespace

std::string latex_of(std::string_view markdown) {
    const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES,
                           .enter_block = LatexWriter::mark<MD_BLOCKTYPE, true>,
                           .leave_block = LatexWriter::mark<MD_BLOCKTYPE, false>,
                           .enter_span = LatexWriter::mark<MD_SPANTYPE, true>,
                           .leave_span = LatexWriter::mark<MD_SPANTYPE, false>,
                           .text = LatexWriter::write};
    LatexWriter writer;
    if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &writer) != 0) {
        throw JudgeFault("the statement uses Markdown that has no LaTeX form here");
    }
    return std::move(writer.latex);
}

}  // namespace lookback
