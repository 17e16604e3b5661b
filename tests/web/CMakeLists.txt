lookback_tests(web end-to-end lookback::generators)
