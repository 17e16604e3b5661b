# Takes minutes, so ctest leaves it alone: build the target `soak` and run bin/soak.
add_executable(soak soak.cpp)
target_compile_options(soak PRIVATE -O0)
target_link_libraries(soak PRIVATE lookback::testing lookback::classroom)
add_dependencies(soak lookback)
