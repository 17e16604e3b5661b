lookback_tests(languages unit lookback::grading rapidcheck)
