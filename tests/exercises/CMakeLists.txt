lookback_tests(exercises end-to-end)
