lookback_tests(web end-to-end lookback::store lookback::classroom)
