lookback_library(authoring lookback::report lookback::grading)

file(GLOB_RECURSE template CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solution/template/*)
list(FILTER template EXCLUDE REGEX "__pycache__")
lookback_embed(lookback_authoring template_files BASE ${PROJECT_SOURCE_DIR}/solution/template
               FILES ${template})
