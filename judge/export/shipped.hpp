#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/languages/verdict.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {

// The project's files that go into exports, by their paths in the checkout.
const EmbeddedFiles& export_files();

// A file of solution/examples.
struct SampleSubmission {
    std::string_view name;
    std::string_view code;
    Language language;
    Verdict expected;  // from its `expect:` comment
};

std::vector<SampleSubmission> sample_submissions();

}  // namespace lookback
