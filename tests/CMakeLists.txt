find_package(GTest REQUIRED)
include(GoogleTest)

# lookback_tests(NAME LABEL LIBRARY...) makes NAME_tests of the .cpp files in the current folder.
# LABEL is `unit` for tests that call libraries, which also run under the sanitizers, or
# `end-to-end` for tests that run the program.
function(lookback_tests name label)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE lookback::testing GTest::gmock_main ${ARGN})
  if(label STREQUAL unit)
    add_dependencies(unit_tests ${name}_tests)
  else()
    add_dependencies(${name}_tests lookback)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES LABELS ${label} TIMEOUT 600)
endfunction()

add_custom_target(unit_tests)
lookback_subfolders()
