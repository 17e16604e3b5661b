lookback_tests(teaching end-to-end lookback::export)
