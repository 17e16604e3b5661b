lookback_library(grading lookback::languages lookback::generators nlohmann_json::nlohmann_json)
