#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/classroom/gradebook.hpp"

namespace lookback {

// An empty path is an output that is not wanted.
struct OutputOptions {
    std::filesystem::path csv;
    std::filesystem::path html;
    std::filesystem::path gradescope;
    std::filesystem::path feedback;
    std::filesystem::path gradebook;
    std::string column;
    std::optional<double> points;
};

// The files that `grade` writes. Whatever can be checked is checked before the grading starts.
class Outputs {
public:
    // Throws InputError if the gradebook does not fit the class, if an output cannot be written,
    // or if it would overwrite an input or another output.
    Outputs(OutputOptions options, std::span<const std::filesystem::path> inputs,
            const ClassWork& work);

    // Replaces each file atomically. Gives notes for the teacher.
    std::vector<std::string> write(const Exercise& exercise, std::span<const Graded> grades) const;

private:
    OutputOptions options_;
    std::optional<Gradebook> gradebook_;
    IdentifierKind kind_ = IdentifierKind::id;
};

}  // namespace lookback
