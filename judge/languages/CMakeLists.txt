lookback_library(languages lookback::solution lookback::checker lookback::sandbox
                 nlohmann_json::nlohmann_json SUBFOLDERS gcc java node python rust)

# Each file is embedded under its path within its language's driver/.
file(GLOB drivers CONFIGURE_DEPENDS */driver/*.* python/driver/lookback_driver/*.py)
list(TRANSFORM drivers REPLACE "^(.+/driver/)(.+)$" "\\2=\\1\\2")
lookback_embed(lookback_languages driver_files BUILT ${drivers})
