lookback_tests(layout end-to-end)
