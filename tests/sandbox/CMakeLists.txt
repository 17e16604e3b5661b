pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
lookback_tests(sandbox end-to-end lookback::sandbox PkgConfig::seccomp)
