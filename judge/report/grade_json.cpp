#include "judge/report/grade_json.hpp"

#include <cmath>

namespace lookback {

Json score_json(double score) {
    return score == std::trunc(score) ? Json(static_cast<int>(score)) : Json(score);
}

Json grade_json(const Grade& grade) {
    Json json = Graded{grade.submission, grade.result};
    const auto score = grade.score();
    json["judge_score"] = Json(json["score"]);
    json["score"] = score ? score_json(*score) : Json();
    json["adjustment"] = nullptr;
    if (const auto& adjustment = grade.adjustment) {
        json["adjustment"] = {{"score", score_json(adjustment->score)}, {"note", adjustment->note}};
    }
    return json;
}

}  // namespace lookback
