pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET mpfr)
lookback_tests(numerics unit lookback::authoring PkgConfig::mpfr)
