#include "judge/report/grade_json.hpp"

namespace lookback {

Json score_json(std::optional<double> score) {
    return score ? number_to_json(*score) : Json();
}

Json grade_json(const Grade& grade) {
    Json json = Graded{grade.submission, grade.result};
    json["judge_score"] = Json(json["score"]);
    json["score"] = score_json(grade.score());
    json["adjustment"] = nullptr;
    if (const auto& adjustment = grade.adjustment) {
        json["adjustment"] = {{"score", score_json(adjustment->score)}, {"note", adjustment->note}};
    }
    return json;
}

}  // namespace lookback
