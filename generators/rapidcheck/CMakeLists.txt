lookback_library(rapidcheck lookback::generators rapidcheck)
lookback_install_library(rapidcheck)
