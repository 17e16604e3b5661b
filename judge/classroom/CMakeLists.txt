# libarchive parses students' files, so it is the shared one, which gets the system's security fixes.
pkg_check_modules(archives REQUIRED IMPORTED_TARGET GLOBAL libarchive)
find_library(CSV_LIBRARY NAMES libcsv.a csv REQUIRED)

lookback_library(classroom lookback::grading PkgConfig::archives ${CSV_LIBRARY}
                 SUBFOLDERS unpacking downloads choosing rosters gradebook)
