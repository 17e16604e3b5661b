lookback_library(exercise lookback::generators lookback::languages)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/exercise/*)
lookback_embed(lookback_exercise exercise_files BASE ${PROJECT_SOURCE_DIR}/solution
               FILES ${texts} examples/correct.py examples/correct.js)
