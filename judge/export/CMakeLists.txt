pkg_check_modules(markdown_parser REQUIRED IMPORTED_TARGET GLOBAL md4c)
lookback_library(export lookback::classroom lookback::exercises PkgConfig::markdown_parser)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/examples/*.*)
file(GLOB own_files CONFIGURE_DEPENDS kattis/* gradescope/*)
lookback_embed(lookback_export export_files BASE ${PROJECT_SOURCE_DIR} FILES ${examples} ${own_files}
  solution/case.hpp solution/limits.hpp solution/numbers.hpp solution/numbers.cpp
  solution/text_format.hpp solution/text_format.cpp solution/input_text.hpp solution/input_text.cpp
  solution/case.cpp solution/signature.hpp solution/signature.cpp
  checker/answer.hpp checker/answer.cpp checker/check.hpp checker/read_numbers.cpp checker/compare.cpp)

# The Kattis package builds these itself. They are named here so that the linters see them.
add_library(lookback_kattis_validators OBJECT EXCLUDE_FROM_ALL
            kattis/validate_input.cpp kattis/validate_output.cpp)
set_target_properties(lookback_kattis_validators PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lookback_kattis_validators PRIVATE lookback::checker)
