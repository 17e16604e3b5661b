pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

# Static, so that it starts in a fraction of a millisecond and runs on any system.
file(GLOB sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(lookback-supervisor ${sources} folder.cpp protocol.cpp)
set_target_properties(lookback-supervisor PROPERTIES
  UNSANITIZED ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lookback-supervisor PRIVATE lookback::system)
target_link_options(lookback-supervisor PRIVATE -static -s -Wl,--gc-sections)

lookback_library(sandbox lookback::support)
target_link_libraries(lookback_sandbox PRIVATE PkgConfig::seccomp)
lookback_embed(lookback_sandbox supervisor_files
  BUILT supervisor=${CMAKE_CURRENT_BINARY_DIR}/lookback-supervisor DEPENDS lookback-supervisor)
