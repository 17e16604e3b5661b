# These need `npm install` in this folder, which `./dev test` runs.
find_program(NODE NAMES node nodejs)
file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME browser.${name} COMMAND ${NODE} --test ${test})
  set_tests_properties(browser.${name} PROPERTIES LABELS browser TIMEOUT 600 ENVIRONMENT
    "LOOKBACK_PROGRAM=$<TARGET_FILE:lookback>;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endforeach()
