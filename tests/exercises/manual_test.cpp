// Runs the examples of docs/exercises.md as they are printed there.
#include <gtest/gtest.h>

#include "judge/support/text.hpp"
#include "judge/support/words.hpp"
#include "tests/support/optional_packages.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using Lines = std::vector<std::string_view>;

// The fenced blocks under a heading, each without its fences.
std::vector<Lines> blocks_under(std::string_view page, std::string_view heading) {
    std::vector<Lines> blocks;
    bool is_under = false;
    bool is_fenced = false;
    for (const std::string_view line : lines_of(page)) {
        if (line.starts_with("```")) {
            is_fenced = !is_fenced;
            if (is_fenced && is_under) {
                blocks.emplace_back();
            }
        } else if (is_fenced && is_under) {
            blocks.back().push_back(line);
        } else if (!is_fenced && line.starts_with("## ")) {
            is_under = line.substr(3) == heading;
        }
    }
    return blocks;
}

// A block that starts with "$ lookback" is a command and what it prints. There "…" stands for any
// text, and the rest must be printed in that order.
void expect_session(const Workspace& workspace, const Lines& block) {
    const Lines words = pieces(block.front(), " ");
    const Captured run = workspace.run({words.begin() + 2, words.end()});
    const std::string printed = run.output + run.errors;
    EXPECT_EQ(run.status, 0) << printed;
    std::size_t at = 0;
    for (const std::string_view line : std::span(block).subspan(1)) {
        const std::string parted = replaced(line, "…", "\n");
        for (const std::string_view piece : pieces(parted, "\n")) {
            at = printed.find(piece, at);
            ASSERT_NE(at, std::string::npos) << "not printed: " << piece << "\n\n" << printed;
            at += piece.size();
        }
    }
}

// Any other block is a file, whose first line is a comment with its path.
void write_block(const Workspace& workspace, const Lines& block) {
    std::string text;
    for (const std::string_view line : block) {
        text.append(line).push_back('\n');
    }
    workspace.write(pieces(block.front(), " ").at(1), text);
}

class ManualExample : public ::testing::TestWithParam<const char*> {};

TEST_P(ManualExample, RunsAsPrinted) {
    if (contains(GetParam(), "PyTorch")) {
        SKIP_WITHOUT("torch");
    }
    const std::string page = read_file(source_path("docs/exercises.md"));
    const Workspace workspace;
    int sessions = 0;
    for (const Lines& block : blocks_under(page, GetParam())) {
        if (block.front().starts_with("$ lookback ")) {
            expect_session(workspace, block);
            ++sessions;
        } else {
            write_block(workspace, block);
        }
    }
    EXPECT_GT(sessions, 0);
}

INSTANTIATE_TEST_SUITE_P(Exercises, ManualExample,
                         ::testing::Values("One function", "Several results",
                                           "A forward and backward pair", "A PyTorch module",
                                           "A whole homework"));

}  // namespace
}  // namespace lookback::testing
