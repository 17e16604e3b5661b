lookback_library(languages lookback::solution lookback::checker lookback::sandbox)

file(GLOB drivers CONFIGURE_DEPENDS drivers/*.*)
lookback_embed(lookback_languages driver_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/drivers
               FILES ${drivers})
