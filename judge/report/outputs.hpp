#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/gradebook/gradebook.hpp"

namespace lookback {

// An empty path is an output that is not wanted.
struct OutputOptions {
    std::filesystem::path csv;
    std::filesystem::path html;
    std::filesystem::path gradescope;
    std::filesystem::path feedback;
    std::filesystem::path feedback_zip;
    std::filesystem::path gradebook;
    GradebookOptions filling;
};

// The files that `grade` writes. Whatever can be checked is checked before the grading starts.
class Outputs {
public:
    // Throws InputError if the gradebook does not fit the class, if an output cannot be written,
    // or if it would overwrite an input or another output.
    Outputs(OutputOptions options, std::vector<std::filesystem::path> inputs,
            const ClassWork& work);

    // Null if there is none.
    const Gradebook* gradebook() const { return gradebook_ ? &*gradebook_ : nullptr; }

    // The grades start with those of the work's students, in their order. Gives notes for the
    // teacher.
    std::vector<std::string> write(const Exercise& exercise, std::span<const Grade> grades) const;

private:
    OutputOptions options_;
    std::optional<Gradebook> gradebook_;
    std::vector<std::optional<DownloadName>> downloads_;
};

}  // namespace lookback
