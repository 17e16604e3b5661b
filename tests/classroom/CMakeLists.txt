lookback_tests(classroom unit lookback::report lookback::export)
