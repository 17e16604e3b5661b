lookback_library(doctor lookback::grading)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/examples/[cC]orrect*)
lookback_embed(lookback_doctor correct_samples BASE ${PROJECT_SOURCE_DIR}/solution/examples
               FILES ${samples})
