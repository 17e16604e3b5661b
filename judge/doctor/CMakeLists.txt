lookback_library(doctor lookback::exercises)
