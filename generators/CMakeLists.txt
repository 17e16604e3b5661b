pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
lookback_library(generators lookback::solution PkgConfig::sodium)
