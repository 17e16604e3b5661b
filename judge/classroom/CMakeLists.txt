# The shared libarchive loads libxml2 and ICU, which would add over a millisecond to the start of
# every command. The static one brings only the formats that are switched on.
find_library(ARCHIVE_LIBRARY libarchive.a REQUIRED)
find_library(BZIP2_LIBRARY bz2 REQUIRED)
find_library(CSV_LIBRARY NAMES libcsv.a csv REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL zlib liblzma libzstd nettle)

lookback_library(classroom lookback::grading PkgConfig::utf8proc
                 ${ARCHIVE_LIBRARY} ${BZIP2_LIBRARY} PkgConfig::codecs ${CSV_LIBRARY})
