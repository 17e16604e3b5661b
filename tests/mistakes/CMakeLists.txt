lookback_tests(mistakes end-to-end)
target_compile_definitions(mistakes_tests PRIVATE
  LOOKBACK_BUILD="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")

add_executable(catalogued EXCLUDE_FROM_ALL programs/catalogued.cpp)
target_link_libraries(catalogued PRIVATE lookback::checker)
add_dependencies(benchmarks catalogued)
