add_library(lookback_generators INTERFACE)
add_library(lookback::generators ALIAS lookback_generators)
