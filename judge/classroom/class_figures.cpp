#include "judge/classroom/class_figures.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace lookback {

ClassFigures class_figures(std::span<const Grade> grades) {
    ClassFigures figures{.students = grades.size()};
    std::vector<double> scores;
    std::map<std::string_view, ClassFigures::Mistake> mistakes;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        const auto score = grade.score();
        figures.submitted += grade.handed_in ? 1 : 0;
        figures.accepted += grade.result.verdict == Verdict::AC ? 1 : 0;
        figures.late += grade.submission.late ? 1 : 0;
        figures.unscored += !score && grade.result.verdict == Verdict::JE ? 1 : 0;
        if (score && (grade.handed_in || grade.adjustment)) {
            scores.push_back(*score);
            ++figures.distribution.at(static_cast<std::size_t>(std::clamp(*score / 10, 0.0, 10.0)));
        }
        if (const auto& diagnosis = grade.result.diagnosis) {
            ClassFigures::Mistake& mistake = mistakes[diagnosis->id];
            mistake.diagnosis = *diagnosis;
            mistake.grades.push_back(index);
        }
    }
    figures.scored = scores.size();
    if (!scores.empty()) {
        std::ranges::sort(scores);
        figures.mean =
            std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
        figures.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
    }
    for (auto& [id, mistake] : mistakes) {
        figures.mistakes.push_back(std::move(mistake));
    }
    std::ranges::stable_sort(figures.mistakes, std::greater(),
                             [](const auto& mistake) { return mistake.grades.size(); });
    return figures;
}

}  // namespace lookback
