find_package(tomlplusplus REQUIRED GLOBAL)
lookback_library(exercises lookback::checker lookback::rapidcheck lookback::languages
                 nlohmann_json::nlohmann_json)
target_link_libraries(lookback_exercises PRIVATE tomlplusplus::tomlplusplus)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/attention/*)
lookback_embed(lookback_exercises attention_files BASE ${PROJECT_SOURCE_DIR}/solution
               FILES ${texts} examples/correct.py examples/correct.js)

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/exercises/*)
list(FILTER shipped EXCLUDE REGEX "__pycache__")
lookback_embed(lookback_exercises shipped_exercise_files
               BASE ${PROJECT_SOURCE_DIR}/solution/exercises FILES ${shipped})
