pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.35)
# Only its headers: libpq.cpp loads the library when it is needed.
pkg_check_modules(libpq REQUIRED libpq>=14)

lookback_library(store lookback::grading)
target_include_directories(lookback_store SYSTEM PRIVATE ${libpq_INCLUDE_DIRS})
target_link_libraries(lookback_store PRIVATE PkgConfig::sqlite ${CMAKE_DL_LIBS})
