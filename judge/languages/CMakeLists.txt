lookback_library(languages lookback::solution lookback::checker lookback::sandbox
                 nlohmann_json::nlohmann_json)

file(GLOB drivers CONFIGURE_DEPENDS drivers/*.* drivers/lookback_driver/*.py)
lookback_embed(lookback_languages driver_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/drivers
               FILES ${drivers})
