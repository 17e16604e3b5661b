lookback_library(authoring lookback::classroom lookback::fuzzing lookback::grading)
