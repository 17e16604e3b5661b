lookback_tests(languages unit lookback::languages rapidcheck)
