# These need `npm install` in this folder, which `./dev test` runs.
find_program(NODE NAMES node nodejs)
file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
foreach(browser IN ITEMS chromium firefox)
  set(environment LOOKBACK_BROWSER=${browser} LOOKBACK_PROGRAM=$<TARGET_FILE:lookback>
                  XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
  foreach(test IN LISTS tests)
    cmake_path(GET test STEM name)
    add_test(NAME browser.${browser}.${name} COMMAND ${NODE} --test ${test})
    set_tests_properties(browser.${browser}.${name} PROPERTIES LABELS "browser;${browser}" TIMEOUT 600
                         ENVIRONMENT "${environment}")
  endforeach()
endforeach()
