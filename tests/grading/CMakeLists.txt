lookback_tests(grading end-to-end)
