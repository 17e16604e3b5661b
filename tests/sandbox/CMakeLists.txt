lookback_tests(sandbox end-to-end)
