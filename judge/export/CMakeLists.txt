pkg_check_modules(markdown_parser REQUIRED IMPORTED_TARGET GLOBAL md4c md4c-html)
find_path(KATEX_FOLDER katex.min.js REQUIRED
          PATHS /usr/share/javascript/katex DOC "KaTeX (libjs-katex)")
lookback_library(export lookback::classroom lookback::exercises PkgConfig::markdown_parser)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/examples/*.*)
file(GLOB own_files CONFIGURE_DEPENDS kattis/* gradescope/* handout/* python/*.py
     ${PROJECT_SOURCE_DIR}/solution/size_formula.*)
lookback_embed(lookback_export export_files BASE ${PROJECT_SOURCE_DIR} FILES ${examples} ${own_files}
  solution/signature.hpp solution/signature.cpp solution/numbers.hpp solution/numbers.cpp
  solution/input_text.hpp solution/input_text.cpp
  checker/check.hpp checker/read_numbers.cpp checker/compare.cpp checker/layout.cpp
  checker/closeness.hpp checker/closeness.cpp solution/output.hpp solution/output.cpp)

file(GLOB katex RELATIVE ${KATEX_FOLDER} ${KATEX_FOLDER}/katex.min.* ${KATEX_FOLDER}/fonts/*.woff2)
list(FILTER katex INCLUDE REGEX "\\.(js|css|woff2)$")
list(TRANSFORM katex REPLACE "^(.+)$" "katex/\\1=${KATEX_FOLDER}/\\1")
lookback_embed(lookback_export katex_files BUILT ${katex})

# The Kattis package builds these itself. They are named here so that the linters see them.
add_library(lookback_kattis_validators OBJECT EXCLUDE_FROM_ALL
            kattis/validate_input.cpp kattis/validate_output.cpp)
set_target_properties(lookback_kattis_validators PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lookback_kattis_validators PRIVATE lookback::checker)
