file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE lookback::testing lookback::judge)
add_dependencies(benchmarks lookback)

add_executable(do-nothing EXCLUDE_FROM_ALL programs/do_nothing.cpp)
add_dependencies(benchmarks do-nothing)
target_compile_definitions(benchmarks PRIVATE DO_NOTHING="$<TARGET_FILE:do-nothing>")
