# Only lookback::rapidcheck needs RapidCheck, so the other targets work without it.
find_package(rapidcheck QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/lookback-targets.cmake)
