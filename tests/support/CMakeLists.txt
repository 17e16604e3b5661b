lookback_library(testing lookback::support nlohmann_json::nlohmann_json)
target_compile_definitions(lookback_testing PRIVATE
  LOOKBACK_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lookback"
  LOOKBACK_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_definitions(lookback_testing PUBLIC
  LOOKBACK_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
