lookback_library(grading lookback::fuzzing lookback::languages lookback::generators nlohmann_json::nlohmann_json)
