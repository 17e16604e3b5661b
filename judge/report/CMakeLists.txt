lookback_library(report lookback::classroom lookback::exercises)

file(GLOB assets CONFIGURE_DEPENDS assets/*)
lookback_embed(lookback_report report_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/assets FILES ${assets})
