# These need `npm install` in this folder, which `./dev test` runs.
find_program(NODE NAMES node nodejs)
# Starting a browser costs more than most tests do, so a few processes share the test files out.
set(shares 3)
foreach(browser IN ITEMS chromium firefox)
  set(environment LOOKBACK_BROWSER=${browser} LOOKBACK_PROGRAM=$<TARGET_FILE:lookback>
                  XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
  foreach(share RANGE 1 ${shares})
    set(name browser.${browser}.${share})
    add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/share.mjs ${share} ${shares})
    # The cost has them start first, so that none is left to run alone at the end.
    set_tests_properties(${name} PROPERTIES LABELS "browser;${browser}" TIMEOUT 1200 COST 100
                         SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
  endforeach()
endforeach()
