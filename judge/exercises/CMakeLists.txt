lookback_library(exercises lookback::checker lookback::rapidcheck lookback::languages
                 nlohmann_json::nlohmann_json)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/attention/*)
lookback_embed(lookback_exercises attention_files BASE ${PROJECT_SOURCE_DIR}/solution
               FILES ${texts} examples/correct.py examples/correct.js)
