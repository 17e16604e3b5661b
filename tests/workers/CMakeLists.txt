lookback_tests(workers end-to-end lookback::store)
