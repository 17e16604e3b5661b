lookback_library(languages lookback::solution lookback::checker lookback::sandbox
                 nlohmann_json::nlohmann_json)

file(GLOB drivers CONFIGURE_DEPENDS drivers/*.*)
lookback_embed(lookback_languages driver_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/drivers
               FILES ${drivers})

file(GLOB old CONFIGURE_DEPENDS old/*.cpp)
add_library(lookback_old_languages OBJECT ${old})
target_include_directories(lookback_old_languages PRIVATE ${PROJECT_SOURCE_DIR})
target_sources(lookback_languages PRIVATE $<TARGET_OBJECTS:lookback_old_languages>)
