pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.35)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET GLOBAL libpq>=14)

lookback_library(store lookback::grading)
target_link_libraries(lookback_store PRIVATE PkgConfig::sqlite PkgConfig::libpq)
