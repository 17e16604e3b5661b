#pragma once

#include <filesystem>
#include <vector>

#include "judge/grading/grader.hpp"
#include "judge/report/outputs.hpp"
#include "judge/store/stored_batch.hpp"

namespace lookback {

struct GradeRun {
    std::vector<std::filesystem::path> paths;
    std::vector<std::filesystem::path> late_paths;
    double late_penalty = 0;            // in percent
    std::filesystem::path adjustments;  // empty if there are none
    bool one_student = false;           // each path is one student's, whatever it holds
    bool json = false;
    GradingSettings settings;
    BatchOptions batch;
    OutputOptions outputs;
};

// All of `lookback grade`: reads, grades, writes and prints. Says whether everybody got AC.
bool run_grade(const GradeRun& run);

}  // namespace lookback
