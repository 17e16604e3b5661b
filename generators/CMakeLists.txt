pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
lookback_library(generators lookback::solution SUBFOLDERS attention)
target_link_libraries(lookback_generators PRIVATE
  $<BUILD_INTERFACE:PkgConfig::sodium> $<INSTALL_INTERFACE:sodium>)
lookback_install_library(generators)
add_subdirectory(rapidcheck)
