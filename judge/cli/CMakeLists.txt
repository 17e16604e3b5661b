find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lookback ${sources})
target_compile_definitions(lookback PRIVATE LOOKBACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(lookback PRIVATE CLI11::CLI11 lookback::judge)
install(TARGETS lookback)
